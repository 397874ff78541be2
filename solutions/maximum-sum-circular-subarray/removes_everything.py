# idea: Mistake: lets the lowest stretch be the whole ring, which leaves an empty choice.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        highest = lowest = nums[0]
        highest_here = lowest_here = 0
        for number in nums:
            highest_here = max(highest_here, 0) + number
            lowest_here = min(lowest_here, 0) + number
            highest = max(highest, highest_here)
            lowest = min(lowest, lowest_here)
        return max(highest, sum(nums) - lowest)
