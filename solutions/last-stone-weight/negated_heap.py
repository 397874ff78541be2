# idea: heapq hands out the least item, so negated weights give the heaviest stones first.
# time: O(n log n)
# space: O(n)
from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = [-weight for weight in stones]
        heapify(heap)
        while len(heap) > 1:
            heaviest, second = -heappop(heap), -heappop(heap)
            if heaviest > second:
                heappush(heap, -(heaviest - second))
        return -heap[0] if heap else 0
