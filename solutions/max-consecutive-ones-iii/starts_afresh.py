# idea: Mistake: throws the whole window away at one zero too many, though its end is still useful.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = left = zeros = 0
        for right, number in enumerate(nums):
            if number == 0:
                zeros += 1
            if zeros > k:
                left, zeros = (right, 1) if k > 0 else (right + 1, 0)
            best = max(best, right - left + 1)
        return best
