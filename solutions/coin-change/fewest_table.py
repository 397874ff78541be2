# idea: Solve every sum from 1 upward, by trying each coin as the last one.
# time: O(n * amount)
# space: O(amount)
class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        impossible = amount + 1  # More coins than any answer needs.
        fewest = [0] + [impossible] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == impossible else fewest[amount]
