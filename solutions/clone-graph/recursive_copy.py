# idea: Record a node's copy before copying its neighbours, so that a cycle finds it.
# time: O(nodes + edges)
# space: O(nodes)
class Solution:
    def cloneGraph(self, node: "Node | None") -> "Node | None":
        copy_of: dict["Node", "Node"] = {}

        def clone(original: "Node") -> "Node":
            if original not in copy_of:
                copy_of[original] = Node(original.val)
                copy_of[original].neighbors = [clone(other) for other in original.neighbors]
            return copy_of[original]

        return clone(node) if node else None
