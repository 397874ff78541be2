# idea: Mirror both subtrees, and put each on the other side in one assignment.
# time: O(n)
# space: O(n)
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nodes import TreeNode


class Solution:
    def invertTree(self, root: "TreeNode | None") -> "TreeNode | None":
        if root:
            root.left, root.right = self.invertTree(root.right), self.invertTree(root.left)
        return root
