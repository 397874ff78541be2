# idea: A number is a third copy exactly if it equals the last but one that was kept.
# time: O(n)
# space: O(1)
class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 0
        for number in nums:
            if kept < 2 or number != nums[kept - 2]:
                nums[kept] = number
                kept += 1
        return kept
