# idea: A queue hands out cells in order of distance, so the first exit met is the nearest.
# time: O(m * n)
# space: O(m * n)
from collections import deque


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        rows, columns = len(maze), len(maze[0])
        queue = deque([(entrance[0], entrance[1], 0)])
        maze[entrance[0]][entrance[1]] = "+"  # A visited cell becomes a wall.
        while queue:
            row, column, steps = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and maze[r][c] == ".":
                    if r in (0, rows - 1) or c in (0, columns - 1):
                        return steps + 1
                    maze[r][c] = "+"
                    queue.append((r, c, steps + 1))
        return -1
