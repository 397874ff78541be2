# idea: Search from every cell to its larger neighbours, and remember each cell's result.
# time: O(m * n)
# space: O(m * n)
class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        known: dict[tuple[int, int], int] = {}

        def longest(row: int, column: int) -> int:
            if (row, column) in known:
                return known[row, column]
            rest = 0
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and matrix[r][c] > matrix[row][column]:
                    rest = max(rest, longest(r, c))
            known[row, column] = 1 + rest
            return 1 + rest

        return max(longest(row, column) for row in range(rows) for column in range(columns))
