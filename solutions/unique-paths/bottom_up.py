# idea: The routes to a cell are those to the cell above it plus those to the cell on its left.
# time: O(m * n)
# space: O(n)
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        routes = [1] * n  # One row of the table, overwritten by the next.
        for _ in range(m - 1):
            for column in range(1, n):
                routes[column] += routes[column - 1]
        return routes[-1]
