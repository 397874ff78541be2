# idea: Going upward, a heap that nothing has marked as won is lost, and wins each a square above.
# time: O(n sqrt(n))
# space: O(n)
from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for heap in range(n):
            if not wins[heap]:
                for root in range(1, isqrt(n - heap) + 1):
                    wins[heap + root * root] = True
        return wins[n]
