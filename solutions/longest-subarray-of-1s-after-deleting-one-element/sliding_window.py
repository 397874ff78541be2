# idea: Keep the longest window with at most one zero, and count all but one of its items.
# time: O(n)
# space: O(1)
class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        best = left = zeros = 0
        for right, number in enumerate(nums):
            if number == 0:
                zeros += 1
            while zeros > 1:
                if nums[left] == 0:
                    zeros -= 1
                left += 1
            best = max(best, right - left)  # The window's length, less the deleted item.
        return best
