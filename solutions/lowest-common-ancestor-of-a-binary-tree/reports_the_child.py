# idea: Mistake: passes up the child in which something was found, and not the node that was found.
# time: O(n)
# space: O(h)
# expect: WA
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
        return root.left if left else root.right if right else None
