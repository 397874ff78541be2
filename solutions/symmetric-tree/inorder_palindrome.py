# idea: Mistake: checks only that the inorder values read the same both ways, not the shape.
# time: O(n * h)
# space: O(n)
# expect: WA
class Solution:
    def isSymmetric(self, root: "TreeNode") -> bool:
        def inorder(node: "TreeNode | None") -> list[int]:
            return inorder(node.left) + [node.val] + inorder(node.right) if node else []

        values = inorder(root)
        return values == values[::-1]
