# idea: Keep a stack of the days with no answer yet. A warmer day answers those on top.
# time: O(n)
# space: O(n)
class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        wait = [0] * len(temperatures)
        stack: list[int] = []
        for day, temperature in enumerate(temperatures):
            while stack and temperatures[stack[-1]] < temperature:
                earlier = stack.pop()
                wait[earlier] = day - earlier
            stack.append(day)
        return wait
