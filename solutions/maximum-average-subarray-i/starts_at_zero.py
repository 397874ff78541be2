# idea: Mistake: starts the best sum at 0, which is too high when every sum is negative.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        best = window = 0
        for i, number in enumerate(nums):
            window += number
            if i >= k - 1:
                best = max(best, window)
                window -= nums[i - k + 1]
        return best / k
