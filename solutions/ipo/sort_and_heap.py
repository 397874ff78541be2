# idea: Open the projects in order of capital, and always take the most profitable open one.
# time: O(n log n)
# space: O(n)
from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = sorted(zip(capital, profits), reverse=True)
        available: list[int] = []
        for _ in range(k):
            while locked and locked[-1][0] <= w:
                _needed, profit = locked.pop()
                heappush(available, -profit)  # heapq puts the least item on top.
            if not available:
                break
            w += -heappop(available)
        return w
