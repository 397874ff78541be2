# idea: Mistake: treats bit 31 like the others, so a negative answer comes out positive.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for position in range(32):
            ones = sum((number >> position) & 1 for number in nums)
            single |= (ones % 3) << position
        return single
