# idea: Let in one kind of coin at a time, and update the number of ways to make each sum.
# time: O(n * amount)
# space: O(amount)
class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):  # Upward, so that the coin can repeat.
                ways[total] += ways[total - coin]
        return ways[amount]
