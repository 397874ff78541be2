# idea: Read the top, right, bottom and left sides in turn, and move each bound in once it is read.
# time: O(m * n)
# space: O(1), besides the answer
class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        top, bottom = 0, len(matrix) - 1
        left, right = 0, len(matrix[0]) - 1
        values: list[int] = []
        while top <= bottom and left <= right:
            values.extend(matrix[top][column] for column in range(left, right + 1))
            top += 1
            values.extend(matrix[row][right] for row in range(top, bottom + 1))
            right -= 1
            if top > bottom or left > right:
                break  # A single row or column must not be read back.
            values.extend(matrix[bottom][column] for column in range(right, left - 1, -1))
            bottom -= 1
            values.extend(matrix[row][left] for row in range(bottom, top - 1, -1))
            left += 1
        return values
