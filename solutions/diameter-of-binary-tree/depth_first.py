# idea: While finding heights, try each node as the top of the path: its two heights add up.
# time: O(n)
# space: O(n)
class Solution:
    def diameterOfBinaryTree(self, root: "TreeNode | None") -> int:
        diameter = 0

        def height(node: "TreeNode | None") -> int:
            nonlocal diameter
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            diameter = max(diameter, left + right)
            return 1 + max(left, right)

        height(root)
        return diameter
