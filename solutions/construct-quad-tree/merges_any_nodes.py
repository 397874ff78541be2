# idea: Mistake: merges four quarters that have one value, without asking whether they are leaves.
# time: O(n^2)
# space: O(log n)
# expect: WA
class Solution:
    def construct(self, grid: list[list[int]]) -> "Node":
        def build(top: int, left: int, side: int) -> "Node":
            if side == 1:
                return Node(grid[top][left] == 1, True)
            half = side // 2
            quarters = [
                build(row, column, half)
                for row in (top, top + half)
                for column in (left, left + half)
            ]
            # The value of a node that is no leaf says nothing about its cells.
            if len({quarter.val for quarter in quarters}) == 1:
                return Node(quarters[0].val, True)
            return Node(False, False, *quarters)

        return build(0, 0, len(grid))
