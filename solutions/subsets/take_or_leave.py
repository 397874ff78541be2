# idea: Backtrack: for each number in turn, go on once with it and once without it.
# time: O(n * 2^n)
# space: O(n), besides the answer
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def decide(index: int) -> None:
            if index == len(nums):
                found.append(chosen.copy())
                return
            chosen.append(nums[index])
            decide(index + 1)
            chosen.pop()
            decide(index + 1)

        decide(0)
        return found
