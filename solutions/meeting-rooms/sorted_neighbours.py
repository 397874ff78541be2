# idea: Sort the meetings, and check that each ends by the time that the next one starts.
# time: O(n log n)
# space: O(n)
class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        intervals.sort()
        return all(earlier[1] <= later[0] for earlier, later in zip(intervals, intervals[1:]))
