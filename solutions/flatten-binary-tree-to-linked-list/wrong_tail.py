# idea: Mistake: with no right subtree, it takes the node for the tail, and so loses nodes.
# time: O(n)
# space: O(h)
# expect: WA
class Solution:
    def flatten(self, root: "TreeNode | None") -> None:
        def flatten_to_tail(node: "TreeNode | None") -> "TreeNode | None":
            if node is None:
                return None
            left_tail = flatten_to_tail(node.left)
            right_tail = flatten_to_tail(node.right)
            if left_tail:
                left_tail.right = node.right
                node.right = node.left
                node.left = None
            return right_tail or node

        flatten_to_tail(root)
