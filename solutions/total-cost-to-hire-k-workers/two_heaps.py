# idea: Keep a min-heap for each end of the row, and fill both up from the middle before each hire.
# time: O((k + candidates) log candidates)
# space: O(candidates)
from heapq import heappop, heappush


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        front: list[int] = []
        back: list[int] = []
        left, right = 0, len(costs) - 1  # The workers in neither heap.
        total = 0
        for _ in range(k):
            while len(front) < candidates and left <= right:
                heappush(front, costs[left])
                left += 1
            while len(back) < candidates and left <= right:
                heappush(back, costs[right])
                right -= 1
            if front and (not back or front[0] <= back[0]):
                total += heappop(front)
            else:
                total += heappop(back)
        return total
