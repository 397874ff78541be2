# idea: At each house, keep the best so far or add the house to the best from two houses back.
# time: O(n)
# space: O(1)
class Solution:
    def rob(self, nums: list[int]) -> int:
        before, best = 0, 0  # Without the latest house, and with it allowed.
        for money in nums:
            before, best = best, max(best, before + money)
        return best
