# idea: Keep a set of digits for each row, column and box, and fill them in one pass.
# time: O(1)
# space: O(1)
class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: list[set[str]] = [set() for _ in range(9)]
        columns: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        for r in range(9):
            for c in range(9):
                digit = board[r][c]
                if digit == ".":
                    continue
                for seen in rows[r], columns[c], boxes[r // 3 * 3 + c // 3]:
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
