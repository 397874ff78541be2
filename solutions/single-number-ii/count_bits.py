# idea: At each bit position, the triples add a multiple of 3 ones. The remainder is the answer's.
# time: O(n)
# space: O(1)
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for position in range(32):
            ones = sum((number >> position) & 1 for number in nums)
            single |= (ones % 3) << position
        # Python's integers have no fixed width, so bit 31 does not make them negative.
        if single >= 2**31:
            single -= 2**32
        return single
