# idea: Count each land cell that the scan meets, and sink its whole island depth first.
# time: O(m * n)
# space: O(m * n)
class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, column: int) -> None:
            grid[row][column] = "0"
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "1":
                    sink(r, c)

        islands = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == "1":
                    islands += 1
                    sink(row, column)
        return islands
