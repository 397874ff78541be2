# idea: The cheapest way down from a cell goes through the cheaper of the two cells below it.
# time: O(n^2)
# space: O(n)
class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        totals = [0] * (len(triangle) + 1)
        for row in reversed(triangle):
            for i, number in enumerate(row):
                totals[i] = number + min(totals[i], totals[i + 1])
        return totals[0]
