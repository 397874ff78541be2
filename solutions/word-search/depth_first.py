# idea: Backtrack from each cell, marking the cells of the path and unmarking them on the way back.
# time: O(m * n * 3^L), for a word of L letters
# space: O(L)
from collections import Counter


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        if Counter(word) - Counter(letter for cells in board for letter in cells):
            return False  # The board lacks some letter, so spare the search.

        def trace(row: int, column: int, index: int) -> bool:
            if board[row][column] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            board[row][column] = "#"
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and trace(r, c, index + 1):
                    return True
            board[row][column] = word[index]
            return False

        return any(trace(row, column, 0) for row in range(rows) for column in range(columns))
