# idea: Mistake: pays for a buy from the same trade's sale, so the trades are never counted.
# time: O(n * k)
# space: O(k)
# expect: WA
class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        bought = [-prices[0]] * (k + 1)
        sold = [0] * (k + 1)
        for price in prices:
            for trade in range(1, k + 1):
                bought[trade] = max(bought[trade], sold[trade] - price)
                sold[trade] = max(sold[trade], bought[trade] + price)
        return sold[k]
