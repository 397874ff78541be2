# idea: A counter stands for all numbers never taken. Those that came back wait in a min-heap.
# time: O(log n) a call
# space: O(n)
from heapq import heappop, heappush


class SmallestInfiniteSet:
    def __init__(self) -> None:
        self.first_untouched = 1
        self.heap: list[int] = []
        self.in_heap: set[int] = set()

    def popSmallest(self) -> int:
        if self.heap:
            smallest = heappop(self.heap)
            self.in_heap.remove(smallest)
        else:
            smallest = self.first_untouched
            self.first_untouched += 1
        return smallest

    def addBack(self, num: int) -> None:
        if num < self.first_untouched and num not in self.in_heap:
            heappush(self.heap, num)
            self.in_heap.add(num)
