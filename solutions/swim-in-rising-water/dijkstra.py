# idea: Take cells from a heap by the highest level on the best route to each.
# time: O(n^2 log n)
# space: O(n^2)
from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        heap = [(grid[0][0], 0, 0)]
        seen = {(0, 0)}
        while True:
            level, row, column = heappop(heap)
            if row == column == n - 1:
                return level
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(heap, (max(level, grid[r][c]), r, c))
