# idea: Count the copies of each row in a hash map, and look up each column.
# time: O(n^2)
# space: O(n^2)
from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter(tuple(row) for row in grid)
        # zip(*grid) yields the columns, as tuples.
        return sum(rows[column] for column in zip(*grid))
