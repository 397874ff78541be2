# idea: Grow the window on the right, and shrink it on the left while it reaches the target.
# time: O(n)
# space: O(1)
class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest = len(nums) + 1
        total = 0
        left = 0
        for right, number in enumerate(nums):
            total += number
            while total >= target:
                shortest = min(shortest, right - left + 1)
                total -= nums[left]
                left += 1
        return shortest if shortest <= len(nums) else 0
