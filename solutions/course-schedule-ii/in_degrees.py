# idea: Kahn's method: count what each course waits for, and queue it when that reaches zero.
# time: O(n + e)
# space: O(n + e)
from collections import deque


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        waits_for = [0] * numCourses
        for course, earlier in prerequisites:
            unlocks[earlier].append(course)
            waits_for[course] += 1

        ready = deque(course for course in range(numCourses) if waits_for[course] == 0)
        order = []
        while ready:
            course = ready.popleft()
            order.append(course)
            for later in unlocks[course]:
                waits_for[later] -= 1
                if waits_for[later] == 0:
                    ready.append(later)
        return order if len(order) == numCourses else []  # A cycle is never ready.
