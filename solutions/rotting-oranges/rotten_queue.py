# idea: Search breadth first from all rotten oranges, one layer a minute, while any is fresh.
# time: O(m * n)
# space: O(m * n)
from collections import deque


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        queue = deque((r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 2)
        fresh = sum(cells.count(1) for cells in grid)
        minutes = 0
        while queue and fresh > 0:
            minutes += 1
            for _ in range(len(queue)):
                y, x = queue.popleft()
                for r, c in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                        grid[r][c] = 2
                        fresh -= 1
                        queue.append((r, c))
        return minutes if fresh == 0 else -1
