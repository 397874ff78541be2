# idea: Mistake: gives opposite directions different keys, though they lie on one line.
# time: O(n^2)
# space: O(n)
# expect: WA
from collections import Counter
from math import gcd


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for index, (x, y) in enumerate(points):
            slopes: Counter[tuple[int, int]] = Counter()
            for other_x, other_y in points[index + 1:]:
                dx, dy = other_x - x, other_y - y
                divisor = gcd(dx, dy)
                slopes[dx // divisor, dy // divisor] += 1
            best = max(best, 1 + max(slopes.values(), default=0))
        return best
