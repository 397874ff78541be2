# idea: The tree that is sought equals the whole tree, or lies in one of its two subtrees.
# time: O(n * m)
# space: O(n)
class Solution:
    def isSubtree(self, root: "TreeNode | None", subRoot: "TreeNode | None") -> bool:
        if root is None:
            return False
        if self.is_same(root, subRoot):
            return True
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)

    def is_same(self, a: "TreeNode | None", b: "TreeNode | None") -> bool:
        if a is None or b is None:
            return a is b
        return a.val == b.val and self.is_same(a.left, b.left) and self.is_same(a.right, b.right)
