# idea: A node offers its parent one branch, and tries joining both as the top of a path.
# time: O(n)
# space: O(n)
class Solution:
    def maxPathSum(self, root: "TreeNode") -> int:
        best = root.val

        def gain(node: "TreeNode | None") -> int:
            nonlocal best
            if node is None:
                return 0
            left = max(0, gain(node.left))  # A branch that loses is left out.
            right = max(0, gain(node.right))
            best = max(best, left + node.val + right)
            return node.val + max(left, right)

        gain(root)
        return best
