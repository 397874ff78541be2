# idea: Mistake: writes a run out only at a gap, and no gap follows the last one.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        runs = []
        start = 0
        for i, number in enumerate(nums):
            if i + 1 < len(nums) and nums[i + 1] != number + 1:
                runs.append(str(number) if i == start else f"{nums[start]}->{number}")
                start = i + 1
        return runs
