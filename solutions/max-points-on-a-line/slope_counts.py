# idea: From each point, count the later points by their slope, as a fraction in lowest terms.
# time: O(n^2)
# space: O(n)
from collections import Counter
from math import gcd


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for index, (x, y) in enumerate(points):
            slopes: Counter[tuple[int, int]] = Counter()
            for other_x, other_y in points[index + 1:]:
                dx, dy = other_x - x, other_y - y
                # Opposite directions lie on the same line.
                if dx < 0 or (dx == 0 and dy < 0):
                    dx, dy = -dx, -dy
                divisor = gcd(dx, dy)
                slopes[dx // divisor, dy // divisor] += 1
            best = max(best, 1 + max(slopes.values(), default=0))
        return best
