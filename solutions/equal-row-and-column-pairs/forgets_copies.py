# idea: Mistake: keeps the rows in a set, so a column counts once however many rows equal it.
# time: O(n^2)
# space: O(n^2)
# expect: WA
class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = {tuple(row) for row in grid}
        return sum(column in rows for column in zip(*grid))
