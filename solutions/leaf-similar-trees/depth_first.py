# idea: List the leaves of each tree depth first, left before right, and compare the lists.
# time: O(n + m)
# space: O(n + m)
class Solution:
    def leafSimilar(self, root1: "TreeNode | None", root2: "TreeNode | None") -> bool:
        def collect(node: "TreeNode | None", leaves: list[int]) -> None:
            if node is None:
                return
            if node.left is None and node.right is None:
                leaves.append(node.val)
            collect(node.left, leaves)
            collect(node.right, leaves)

        first: list[int] = []
        second: list[int] = []
        collect(root1, first)
        collect(root2, second)
        return first == second
