# idea: Unless the root holds the value, search the one subtree that can.
# time: O(h), for a tree of height h
# space: O(h)
class Solution:
    def searchBST(self, root: "TreeNode | None", val: int) -> "TreeNode | None":
        if root is None or root.val == val:
            return root
        return self.searchBST(root.left if val < root.val else root.right, val)
