# idea: Keep the window's positions whose values fall in a deque. Its front is the maximum.
# time: O(n)
# space: O(k)
from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        candidates: deque[int] = deque()
        maxima = []
        for end, number in enumerate(nums):
            while candidates and nums[candidates[-1]] <= number:
                candidates.pop()
            candidates.append(end)
            if candidates[0] <= end - k:
                candidates.popleft()
            if end >= k - 1:
                maxima.append(nums[candidates[0]])
        return maxima
