# idea: The mover gets all that is left, less the other's best after the move. Cache each position.
# time: O(n^3)
# space: O(n^2)
from functools import cache


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        left = [sum(piles[start:]) for start in range(len(piles))]

        @cache
        def best(start: int, limit: int) -> int:
            if start + 2 * limit >= len(piles):
                return left[start]
            moves = range(1, 2 * limit + 1)
            return left[start] - min(best(start + taken, max(limit, taken)) for taken in moves)

        return best(0, 1)
