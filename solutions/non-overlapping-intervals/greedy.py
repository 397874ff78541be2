# idea: In order of end, keep each interval that starts after the last kept one has ended.
# time: O(n log n)
# space: O(n)
from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed = 0
        last_end = -inf
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start >= last_end:
                last_end = end
            else:
                removed += 1
        return removed
