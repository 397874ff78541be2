# idea: A cell's cheapest total is its number plus the smaller total above it or on its left.
# time: O(m * n)
# space: O(m * n)
class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        totals = [row.copy() for row in grid]
        for row in range(len(grid)):
            for column in range(len(grid[0])):
                if row > 0 and column > 0:
                    totals[row][column] += min(totals[row - 1][column], totals[row][column - 1])
                elif row > 0:
                    totals[row][column] += totals[row - 1][column]
                elif column > 0:
                    totals[row][column] += totals[row][column - 1]
        return totals[-1][-1]
