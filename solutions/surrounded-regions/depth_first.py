# idea: Mark as safe each "O" that a search from the border reaches, and capture all the others.
# time: O(m * n)
# space: O(m * n)
class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])

        def mark_safe(row: int, column: int) -> None:
            if 0 <= row < rows and 0 <= column < columns and board[row][column] == "O":
                board[row][column] = "S"
                mark_safe(row - 1, column)
                mark_safe(row + 1, column)
                mark_safe(row, column - 1)
                mark_safe(row, column + 1)

        for row in range(rows):
            mark_safe(row, 0)
            mark_safe(row, columns - 1)
        for column in range(columns):
            mark_safe(0, column)
            mark_safe(rows - 1, column)
        for cells in board:
            for column in range(columns):
                cells[column] = "O" if cells[column] == "S" else "X"
