# idea: The sum after an index is the total, less the sum before it and the number itself.
# time: O(n)
# space: O(1)
class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        total = sum(nums)
        before = 0
        for index, number in enumerate(nums):
            if before == total - before - number:
                return index
            before += number
        return -1
