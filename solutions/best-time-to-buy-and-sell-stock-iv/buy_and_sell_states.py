# idea: For each trade, keep the best balance after its buy and after its sale.
# time: O(n * k)
# space: O(k)
class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        bought = [-prices[0]] * (k + 1)
        sold = [0] * (k + 1)
        for price in prices:
            for trade in range(1, k + 1):
                bought[trade] = max(bought[trade], sold[trade - 1] - price)
                sold[trade] = max(sold[trade], bought[trade] + price)
        return sold[k]
