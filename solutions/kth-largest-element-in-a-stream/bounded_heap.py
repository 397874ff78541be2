# idea: A min-heap of the k largest values has the answer on top.
# time: O(n log k) to start, O(log k) to add
# space: O(k)
from heapq import heappop, heappush


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest: list[int] = []
        for number in nums:
            self.add(number)

    def add(self, val: int) -> int:
        heappush(self.largest, val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
