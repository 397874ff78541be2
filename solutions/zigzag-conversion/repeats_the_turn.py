# idea: Mistake: takes the period for 2 * numRows, so the top and bottom rows get two turns.
# time: O(n + rows)
# space: O(n + rows)
# expect: WA
class Solution:
    def convert(self, s: str, numRows: int) -> str:
        rows = [""] * numRows
        period = 2 * numRows
        for i, character in enumerate(s):
            place = i % period
            rows[min(place, period - 1 - place)] += character
        return "".join(rows)
