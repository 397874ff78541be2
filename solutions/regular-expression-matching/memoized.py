# idea: Match s[i:] with p[j:] recursively, with a cache. A starred item is skipped or used again.
# time: O(m * n)
# space: O(m * n)
from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if j == len(p):
                return i == len(s)
            fits = i < len(s) and p[j] in (s[i], ".")
            if j + 1 < len(p) and p[j + 1] == "*":
                return matches(i, j + 2) or (fits and matches(i + 1, j))
            return fits and matches(i + 1, j + 1)

        return matches(0, 0)
