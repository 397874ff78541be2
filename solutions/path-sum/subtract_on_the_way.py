# idea: Take each node's value off the target. At a leaf, nothing must remain.
# time: O(n)
# space: O(h)
class Solution:
    def hasPathSum(self, root: "TreeNode | None", targetSum: int) -> bool:
        if root is None:
            return False
        remaining = targetSum - root.val
        if root.left is None and root.right is None:
            return remaining == 0
        return self.hasPathSum(root.left, remaining) or self.hasPathSum(root.right, remaining)
