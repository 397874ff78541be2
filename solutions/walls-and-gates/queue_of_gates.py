# idea: Queue all the gates, and give each empty room one more than the cell that first reaches it.
# time: O(m * n)
# space: O(m * n)
from collections import deque


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        empty = 2**31 - 1
        rows, columns = len(rooms), len(rooms[0])
        queue = deque((r, c) for r in range(rows) for c in range(columns) if rooms[r][c] == 0)
        while queue:
            row, column = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and rooms[r][c] == empty:
                    rooms[r][c] = rooms[row][column] + 1
                    queue.append((r, c))
