# idea: Mistake: sells only when the price falls, so a rise at the very end is lost.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit = 0
        paid = prices[0]
        for day in range(1, len(prices)):
            if prices[day] < prices[day - 1]:
                profit += prices[day - 1] - paid
                paid = prices[day]
        return profit
