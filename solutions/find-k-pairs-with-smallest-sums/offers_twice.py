# idea: Mistake: offers both neighbours of each pair, so a pair can enter the heap twice.
# time: O(k log k)
# space: O(k)
# expect: WA
from heapq import heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        heap = [(nums1[0] + nums2[0], 0, 0)]
        pairs: list[list[int]] = []
        while len(pairs) < k:
            _, i, j = heappop(heap)
            pairs.append([nums1[i], nums2[j]])
            if i + 1 < len(nums1):
                heappush(heap, (nums1[i + 1] + nums2[j], i + 1, j))
            if j + 1 < len(nums2):
                heappush(heap, (nums1[i] + nums2[j + 1], i, j + 1))
        return pairs
