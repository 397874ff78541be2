# idea: A day ends with a share in hand or without one. Keep the best balance for each.
# time: O(n)
# space: O(1)
class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        free, holding = 0, -prices[0]
        for price in prices:
            free, holding = max(free, holding + price - fee), max(holding, free - price)
        return free
