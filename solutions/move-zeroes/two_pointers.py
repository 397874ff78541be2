# idea: Swap each number that is not zero into the first place that is not yet filled.
# time: O(n)
# space: O(1)
class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        write = 0
        for read in range(len(nums)):
            if nums[read] != 0:
                nums[write], nums[read] = nums[read], nums[write]
                write += 1
