# idea: Keep the best balance for ending a day with a share, with a sale, or at rest.
# time: O(n)
# space: O(1)
class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, sold, resting = -prices[0], 0, 0
        for price in prices[1:]:
            # Only a day of rest can be followed by a purchase.
            holding, sold, resting = (
                max(holding, resting - price),
                holding + price,
                max(resting, sold),
            )
        return max(sold, resting)
