# idea: Mistake: drops only one number for each new one, though a large one may free several.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest = len(nums) + 1
        total = 0
        left = 0
        for right, number in enumerate(nums):
            total += number
            if total >= target:
                shortest = min(shortest, right - left + 1)
                total -= nums[left]
                left += 1
        return shortest if shortest <= len(nums) else 0
