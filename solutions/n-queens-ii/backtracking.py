# idea: Place one queen in each row, keeping sets of the columns and diagonals in use.
# time: O(n!)
# space: O(n)
class Solution:
    def totalNQueens(self, n: int) -> int:
        columns: set[int] = set()
        falling: set[int] = set()
        rising: set[int] = set()

        def count_from(row: int) -> int:
            if row == n:
                return 1
            ways = 0
            for column in range(n):
                if column in columns or row - column in falling or row + column in rising:
                    continue
                columns.add(column)
                falling.add(row - column)
                rising.add(row + column)
                ways += count_from(row + 1)
                columns.remove(column)
                falling.remove(row - column)
                rising.remove(row + column)
            return ways

        return count_from(0)
