# idea: Mistake: looks only up and left, so nothing checks the square's top left corner.
# time: O(m * n)
# space: O(m * n)
# expect: WA
class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        height, width = len(matrix), len(matrix[0])
        sides = [[0] * (width + 1) for _ in range(height + 1)]
        for row in range(1, height + 1):
            for column in range(1, width + 1):
                if matrix[row - 1][column - 1] == "1":
                    above, left = sides[row - 1][column], sides[row][column - 1]
                    sides[row][column] = 1 + min(above, left)
        longest = max(max(line) for line in sides)
        return longest * longest
