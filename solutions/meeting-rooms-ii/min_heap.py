# idea: Take meetings by start, with a heap of when each room is free. Reuse the earliest if it is.
# time: O(n log n)
# space: O(n)
from heapq import heappop, heappush


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_at: list[int] = []
        for start, end in sorted(intervals):
            if free_at and free_at[0] <= start:
                heappop(free_at)
            heappush(free_at, end)
        return len(free_at)
