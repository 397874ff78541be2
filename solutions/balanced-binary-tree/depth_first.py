# idea: Each subtree reports whether it is balanced, and how high it is.
# time: O(n)
# space: O(n)
class Solution:
    def isBalanced(self, root: "TreeNode | None") -> bool:
        def measure(node: "TreeNode | None") -> tuple[bool, int]:
            if node is None:
                return True, 0
            left_balanced, left = measure(node.left)
            right_balanced, right = measure(node.right)
            balanced = left_balanced and right_balanced and abs(left - right) <= 1
            return balanced, 1 + max(left, right)

        return measure(root)[0]
