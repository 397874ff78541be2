# idea: By falling nums2, each position is the minimum so far. A heap keeps the k best of nums1.
# time: O(n log n)
# space: O(n)
from heapq import heappop, heappush


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        chosen: list[int] = []
        total = best = 0
        for factor, value in sorted(zip(nums2, nums1), reverse=True):
            heappush(chosen, value)
            total += value
            if len(chosen) == k:
                best = max(best, total * factor)
                total -= heappop(chosen)  # The smallest makes room for the next.
        return best
