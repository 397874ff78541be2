# idea: Mistake: names a diagonal by abs(row - column), which two different diagonals share.
# time: O(n!)
# space: O(n)
# expect: WA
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
                if column in columns or abs(row - column) in falling or row + column in rising:
                    continue
                columns.add(column)
                falling.add(abs(row - column))
                rising.add(row + column)
                ways += count_from(row + 1)
                columns.remove(column)
                falling.remove(abs(row - column))
                rising.remove(row + column)
            return ways

        return count_from(0)
