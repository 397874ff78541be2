# idea: Each subtree reports p or q if it finds one. The answer hears from both of its sides.
# time: O(n)
# space: O(h)
class Solution:
    def lowestCommonAncestor(
        self, root: "TreeNode | None", p: "TreeNode", q: "TreeNode"
    ) -> "TreeNode | None":
        # If the other node is below this one, this one is the answer, so look no further.
        if root is None or root is p or root is q:
            return root
        left = self.lowestCommonAncestor(root.left, p, q)
        right = self.lowestCommonAncestor(root.right, p, q)
        if left and right:
            return root
        return left or right
