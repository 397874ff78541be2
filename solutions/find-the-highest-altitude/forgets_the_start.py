# idea: Mistake: looks only at the ends of the legs, though the start may be highest.
# time: O(n)
# space: O(1)
# expect: WA
from itertools import accumulate


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        return max(accumulate(gain))
