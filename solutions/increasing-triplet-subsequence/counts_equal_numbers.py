# idea: Mistake: compares strictly, so a repeated number moves on as if it were larger.
# time: O(n)
# space: O(1)
# expect: WA
from math import inf


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        first = second = inf
        for number in nums:
            if number < first:
                first = number
            elif number < second:
                second = number
            else:
                return True
        return False
