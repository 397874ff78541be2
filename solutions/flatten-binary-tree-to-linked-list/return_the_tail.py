# idea: Flatten both subtrees, and put the left chain between the node and the right chain.
# time: O(n)
# space: O(h)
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
            return right_tail or left_tail or node

        flatten_to_tail(root)
