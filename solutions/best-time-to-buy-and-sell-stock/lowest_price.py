# idea: Try selling on each day, having bought at the lowest price up to then.
# time: O(n)
# space: O(1)
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest = prices[0]
        best = 0
        for price in prices:
            lowest = min(lowest, price)
            best = max(best, price - lowest)
        return best
