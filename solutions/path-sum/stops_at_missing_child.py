# idea: Mistake: ends a walk at any missing child, even if the node has another.
# time: O(n)
# space: O(h)
# expect: WA
class Solution:
    def hasPathSum(self, root: "TreeNode | None", targetSum: int) -> bool:
        def reaches(node: "TreeNode | None", remaining: int) -> bool:
            if node is None:
                return remaining == 0
            remaining -= node.val
            return reaches(node.left, remaining) or reaches(node.right, remaining)

        return root is not None and reaches(root, targetSum)
