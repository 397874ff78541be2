# idea: Build each level from the one above it, and note its sum.
# time: O(n)
# space: O(n)
class Solution:
    def maxLevelSum(self, root: "TreeNode") -> int:
        sums = []
        level = [root]
        while level:
            sums.append(sum(node.val for node in level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return sums.index(max(sums)) + 1  # Of equal sums, index finds the first.
