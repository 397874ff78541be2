# idea: Remember where the run began, and write it out at a gap or at the end.
# time: O(n)
# space: O(1)
class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        runs = []
        start = 0
        for i, number in enumerate(nums):
            if i + 1 == len(nums) or nums[i + 1] != number + 1:
                runs.append(str(number) if i == start else f"{nums[start]}->{number}")
                start = i + 1
        return runs
