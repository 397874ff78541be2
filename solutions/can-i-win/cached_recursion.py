# idea: Recurse on the bitmask of unused numbers, largest first; functools.cache is the memo.
# time: O(m * 2^m)
# space: O(2^m)
from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        if maxChoosableInteger * (maxChoosableInteger + 1) // 2 < desiredTotal:
            return False

        @cache
        def wins(unused: int, remaining: int) -> bool:
            untried = unused
            while untried:
                number = untried.bit_length()
                bit = 1 << (number - 1)
                if number >= remaining or not wins(unused ^ bit, remaining - number):
                    return True
                untried ^= bit
            return False

        answer = wins((1 << maxChoosableInteger) - 1, desiredTotal)
        wins.cache_clear()  # `wins` refers to itself, so its cache would outlive this call.
        return answer
