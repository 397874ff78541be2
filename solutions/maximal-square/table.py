# idea: The square that ends at a 1 is one longer than the least of the three that end beside it.
# time: O(m * n)
# space: O(m * n)
class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        height, width = len(matrix), len(matrix[0])
        # An extra row and column of zeros spare the edges a special case.
        sides = [[0] * (width + 1) for _ in range(height + 1)]
        for row in range(1, height + 1):
            for column in range(1, width + 1):
                if matrix[row - 1][column - 1] == "1":
                    above, left = sides[row - 1][column], sides[row][column - 1]
                    sides[row][column] = 1 + min(above, left, sides[row - 1][column - 1])
        longest = max(max(line) for line in sides)
        return longest * longest
