# idea: Keep each cell's old state in bit 0 and note its new one in bit 1, then shift.
# time: O(m * n)
# space: O(1)
class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        rows, columns = len(board), len(board[0])
        for row in range(rows):
            for column in range(columns):
                living = sum(
                    board[i][j] & 1
                    for i in range(max(row - 1, 0), min(row + 2, rows))
                    for j in range(max(column - 1, 0), min(column + 2, columns))
                    if (i, j) != (row, column)
                )
                if living == 3 or (living == 2 and board[row][column] == 1):
                    board[row][column] |= 2
        for row in range(rows):
            for column in range(columns):
                board[row][column] >>= 1
