# idea: Pass the number read so far down the tree, and add up what reaches the leaves.
# time: O(n)
# space: O(h)
class Solution:
    def sumNumbers(self, root: "TreeNode | None") -> int:
        def sum_below(node: "TreeNode | None", above: int) -> int:
            if node is None:
                return 0
            number = 10 * above + node.val
            if node.left is None and node.right is None:
                return number
            return sum_below(node.left, number) + sum_below(node.right, number)

        return sum_below(root, 0)
