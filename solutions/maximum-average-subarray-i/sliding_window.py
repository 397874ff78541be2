# idea: Slide a window of k numbers, adding the one that enters and subtracting the one that leaves.
# time: O(n)
# space: O(1)
class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        window = sum(nums[i] for i in range(k))
        best = window
        for i in range(k, len(nums)):
            window += nums[i] - nums[i - k]
            best = max(best, window)
        return best / k
