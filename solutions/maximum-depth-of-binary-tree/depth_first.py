# idea: The depth of a tree is one more than that of its deeper subtree.
# time: O(n)
# space: O(n)
class Solution:
    def maxDepth(self, root: "TreeNode | None") -> int:
        if root is None:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
