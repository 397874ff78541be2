# idea: A square of equal cells is a leaf. Any other square is split into its four quarters.
# time: O(n^2 log n)
# space: O(log n)
class Solution:
    def construct(self, grid: list[list[int]]) -> "Node":
        def build(top: int, left: int, side: int) -> "Node":
            first = grid[top][left]
            rows, columns = range(top, top + side), range(left, left + side)
            if all(grid[row][column] == first for row in rows for column in columns):
                return Node(first == 1, True)
            half = side // 2
            return Node(
                False,
                False,
                build(top, left, half),
                build(top, left + half, half),
                build(top + half, left, half),
                build(top + half, left + half, half),
            )

        return build(0, 0, len(grid))
