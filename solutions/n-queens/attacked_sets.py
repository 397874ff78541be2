# idea: Backtrack row by row, with sets of the columns and diagonals that hold a queen.
# time: O(n * n!)
# space: O(n^2), besides the answer
class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        board: list[str] = []
        columns: set[int] = set()
        falling: set[int] = set()  # Along such a diagonal, row - column stays the same.
        rising: set[int] = set()  # And along these, row + column does.

        def place(row: int) -> None:
            if row == n:
                boards.append(board.copy())
                return
            for column in range(n):
                if column in columns or row - column in falling or row + column in rising:
                    continue
                columns.add(column)
                falling.add(row - column)
                rising.add(row + column)
                board.append("." * column + "Q" + "." * (n - column - 1))
                place(row + 1)
                board.pop()
                columns.remove(column)
                falling.remove(row - column)
                rising.remove(row + column)

        place(0)
        return boards
