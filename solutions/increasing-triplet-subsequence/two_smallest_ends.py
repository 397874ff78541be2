# idea: Keep the smallest number so far, and the smallest that ends a rising pair.
# time: O(n)
# space: O(1)
from math import inf


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        first = second = inf
        for number in nums:
            if number <= first:
                first = number  # `second` still has its own smaller number before it.
            elif number <= second:
                second = number
            else:
                return True
        return False
