# idea: Run Kadane's algorithm twice: a wrapping stretch is the total less the lowest stretch.
# time: O(n)
# space: O(1)
class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        highest = lowest = nums[0]
        highest_here = lowest_here = 0
        for number in nums:
            highest_here = max(highest_here, 0) + number
            lowest_here = min(lowest_here, 0) + number
            highest = max(highest, highest_here)
            lowest = min(lowest, lowest_here)
        # If all numbers are negative, taking the lowest stretch away would leave nothing.
        if highest < 0:
            return highest
        return max(highest, sum(nums) - lowest)
