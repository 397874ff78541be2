# idea: Turn the falling tail around, then bisect it for the least number above the one before it.
# time: O(n)
# space: O(n)
from bisect import bisect_right


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        tail = len(nums) - 1
        while tail > 0 and nums[tail - 1] >= nums[tail]:
            tail -= 1
        nums[tail:] = reversed(nums[tail:])
        if tail > 0:
            larger = bisect_right(nums, nums[tail - 1], tail)
            nums[tail - 1], nums[larger] = nums[larger], nums[tail - 1]
