# idea: Hand down the length of the zigzag that arrives at a node by a left or by a right step.
# time: O(n)
# space: O(n)
class Solution:
    def longestZigZag(self, root: "TreeNode | None") -> int:
        def longest(node: "TreeNode | None", by_left: int, by_right: int) -> int:
            if node is None:
                return 0
            # A left step extends the zigzag that arrived by a right step, and the reverse.
            below_left = longest(node.left, by_right + 1, 0)
            below_right = longest(node.right, 0, by_left + 1)
            return max(by_left, by_right, below_left, below_right)

        return longest(root, 0, 0)
