# idea: Trades are free, so collect every rise from one day to the next.
# time: O(n)
# space: O(1)
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit = 0
        for day in range(1, len(prices)):
            profit += max(0, prices[day] - prices[day - 1])
        return profit
