# idea: Mistake: accepts n // 2 copies, which a second value can have when n is odd.
# time: O(n)
# space: O(n)
# expect: WA
from collections import Counter


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        counts = Counter(nums)
        return next(number for number in counts if counts[number] >= len(nums) // 2)
