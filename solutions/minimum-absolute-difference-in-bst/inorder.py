# idea: Inorder lists the values sorted, and then the two closest are neighbours.
# time: O(n)
# space: O(n)
class Solution:
    def getMinimumDifference(self, root: "TreeNode | None") -> int:
        values: list[int] = []

        def visit(node: "TreeNode | None") -> None:
            if node:
                visit(node.left)
                values.append(node.val)
                visit(node.right)

        visit(root)
        return min(larger - smaller for smaller, larger in zip(values, values[1:]))
