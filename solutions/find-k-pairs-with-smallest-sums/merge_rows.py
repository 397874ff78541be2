# idea: Each number of nums1 gives a sorted row of pairs. Merge the rows with a min-heap.
# time: O(k log k)
# space: O(k)
from heapq import heapify, heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        # Rows after the first k are never needed.
        heap = [(number + nums2[0], i, 0) for i, number in enumerate(nums1[:k])]
        heapify(heap)
        pairs: list[list[int]] = []
        while len(pairs) < k:
            _, i, j = heappop(heap)
            pairs.append([nums1[i], nums2[j]])
            if j + 1 < len(nums2):
                heappush(heap, (nums1[i] + nums2[j + 1], i, j + 1))
        return pairs
