# idea: Mistake: pads the table with zeros, so a path can enter anywhere along two edges.
# time: O(m * n)
# space: O(n)
# expect: WA
class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        totals = [0] * (len(grid[0]) + 1)
        for row in grid:
            for column, number in enumerate(row, start=1):
                totals[column] = number + min(totals[column], totals[column - 1])
        return totals[-1]
