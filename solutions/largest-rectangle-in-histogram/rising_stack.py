# idea: Stack rising bars with where each can start. A lower bar ends them and takes that start.
# time: O(n)
# space: O(n)
class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        stack: list[tuple[int, int]] = []  # Each entry is a start and a height.
        best = 0
        for position, height in enumerate(heights + [0]):  # The 0 ends all that are left.
            start = position
            while stack and stack[-1][1] >= height:
                start, ended = stack.pop()
                best = max(best, ended * (position - start))
            stack.append((start, height))
        return best
