# idea: Count the sums from the root to each ancestor. One that is the target less starts a path.
# time: O(n)
# space: O(n)
from collections import Counter


class Solution:
    def pathSum(self, root: "TreeNode | None", targetSum: int) -> int:
        times_above = Counter({0: 1})

        def count(node: "TreeNode | None", total: int) -> int:
            if node is None:
                return 0
            total += node.val
            paths = times_above[total - targetSum]
            times_above[total] += 1
            paths += count(node.left, total) + count(node.right, total)
            times_above[total] -= 1  # This node is not above those that come next.
            return paths

        return count(root, 0)
