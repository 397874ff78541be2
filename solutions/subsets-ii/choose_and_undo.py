# idea: Backtrack over the sorted numbers, and try only the first of equal ones at each step.
# time: O(n * 2^n)
# space: O(n), besides the answer
class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            found.append(chosen.copy())
            for i in range(start, len(nums)):
                if i > start and nums[i] == nums[i - 1]:
                    continue
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return found
