# idea: Read with one index and write with another, keeping each number that is new.
# time: O(n)
# space: O(1)
class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 1
        for read in range(1, len(nums)):
            if nums[read] != nums[kept - 1]:
                nums[kept] = nums[read]
                kept += 1
        return kept
