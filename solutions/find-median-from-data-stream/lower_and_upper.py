# idea: Keep the two halves in heaps whose tops face each other. The lower half is never smaller.
# time: O(log n) to add, O(1) for the median
# space: O(n)
from heapq import heappop, heappush


class MedianFinder:
    def __init__(self) -> None:
        self.lower: list[int] = []  # Negated, so that the largest is on top.
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        heappush(self.lower, -num)
        heappush(self.upper, -heappop(self.lower))
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (-self.lower[0] + self.upper[0]) / 2
