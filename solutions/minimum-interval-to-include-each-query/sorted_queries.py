# idea: Answer queries in rising order, from a heap of the intervals that have begun, by size.
# time: O(n log n + q log q)
# space: O(n + q)
from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        intervals.sort()
        begun = 0
        heap: list[tuple[int, int]] = []  # Each entry is a size and a right end.
        size_at = {}
        for query in sorted(queries):
            while begun < len(intervals) and intervals[begun][0] <= query:
                left, right = intervals[begun]
                heappush(heap, (right - left + 1, right))
                begun += 1
            while heap and heap[0][1] < query:
                heappop(heap)
            size_at[query] = heap[0][0] if heap else -1
        return [size_at[query] for query in queries]
