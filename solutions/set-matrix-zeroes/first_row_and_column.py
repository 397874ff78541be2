# idea: Use the first row and column as marks, having noted whether they hold a zero themselves.
# time: O(m * n)
# space: O(1)
class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, columns = len(matrix), len(matrix[0])
        clear_first_row = 0 in matrix[0]
        clear_first_column = any(row[0] == 0 for row in matrix)
        for r in range(1, rows):
            for c in range(1, columns):
                if matrix[r][c] == 0:
                    matrix[r][0] = matrix[0][c] = 0
        for r in range(1, rows):
            for c in range(1, columns):
                if matrix[r][0] == 0 or matrix[0][c] == 0:
                    matrix[r][c] = 0
        if clear_first_row:
            for c in range(columns):
                matrix[0][c] = 0
        if clear_first_column:
            for r in range(rows):
                matrix[r][0] = 0
