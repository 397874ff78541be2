# idea: Mistake: leaves out the brackets, and 1 << levels - 1 means 1 << (levels - 1).
# time: O(log^2 n)
# space: O(log n)
# expect: WA
class Solution:
    def countNodes(self, root: "TreeNode | None") -> int:
        if root is None:
            return 0
        left: "TreeNode | None" = root
        right: "TreeNode | None" = root
        levels = 0
        while left and right:
            left, right = left.left, right.right
            levels += 1
        if left is None:
            return 1 << levels - 1
        return 1 + self.countNodes(root.left) + self.countNodes(root.right)
