# idea: Mistake: ends a number as soon as either child is missing.
# time: O(n)
# space: O(h)
# expect: WA
class Solution:
    def sumNumbers(self, root: "TreeNode | None") -> int:
        def sum_below(node: "TreeNode | None", above: int) -> int:
            if node is None:
                return 0
            number = 10 * above + node.val
            if node.left is None or node.right is None:
                return number
            return sum_below(node.left, number) + sum_below(node.right, number)

        return sum_below(root, 0)
