# idea: Mistake: counts all the ones of the window, so it deletes nothing if there is no zero.
# time: O(n)
# space: O(1)
# expect: WA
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
            best = max(best, right - left + 1 - zeros)
        return best
