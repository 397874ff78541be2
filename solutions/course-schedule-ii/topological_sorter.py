# idea: The standard library's graphlib sorts a graph topologically, and reports any cycle.
# time: O(n + e)
# space: O(n + e)
from graphlib import CycleError, TopologicalSorter


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        needs: dict[int, list[int]] = {course: [] for course in range(numCourses)}
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        try:
            return list(TopologicalSorter(needs).static_order())
        except CycleError:
            return []
