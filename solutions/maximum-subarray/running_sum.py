# idea: Kadane's method: keep a running sum, and start afresh whenever it is negative.
# time: O(n)
# space: O(1)
class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        ending_here = 0
        for number in nums:
            ending_here = max(ending_here, 0) + number
            best = max(best, ending_here)
        return best
