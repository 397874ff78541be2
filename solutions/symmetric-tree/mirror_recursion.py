# idea: Two trees mirror each other if their roots agree and their subtrees do so crosswise.
# time: O(n)
# space: O(h)
class Solution:
    def isSymmetric(self, root: "TreeNode") -> bool:
        def mirrors(left: "TreeNode | None", right: "TreeNode | None") -> bool:
            if left is None or right is None:
                return left is right
            return (
                left.val == right.val
                and mirrors(left.left, right.right)
                and mirrors(left.right, right.left)
            )

        return mirrors(root.left, root.right)
