# idea: Mistake: looks two places behind the reading index, which may be overwritten by now.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 0
        for i, number in enumerate(nums):
            if kept < 2 or number != nums[i - 2]:
                nums[kept] = number
                kept += 1
        return kept
