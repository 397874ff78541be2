# idea: Mistake: board[:] shares its rows with board, so the "old" cells change as it goes.
# time: O(m * n)
# space: O(m)
# expect: WA
class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        old = board[:]
        rows, columns = len(board), len(board[0])
        for row in range(rows):
            for column in range(columns):
                living = sum(
                    old[i][j]
                    for i in range(max(row - 1, 0), min(row + 2, rows))
                    for j in range(max(column - 1, 0), min(column + 2, columns))
                    if (i, j) != (row, column)
                )
                board[row][column] = int(living == 3 or (living == 2 and old[row][column] == 1))
