# idea: For each right end, keep the longest window that has at most k zeros.
# time: O(n)
# space: O(1)
class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = left = zeros = 0
        for right, number in enumerate(nums):
            if number == 0:
                zeros += 1
            while zeros > k:
                if nums[left] == 0:
                    zeros -= 1
                left += 1
            best = max(best, right - left + 1)
        return best
