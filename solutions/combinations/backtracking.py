# idea: Extend the choice by each larger number in turn, and undo that step afterward.
# time: O(k * C(n, k))
# space: O(k), besides the answer
class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            missing = k - len(chosen)
            if missing == 0:
                found.append(chosen.copy())
                return
            # A larger number would leave too few for the other places.
            highest = n - missing + 1
            for number in range(start, highest + 1):
                chosen.append(number)
                extend(number + 1)
                chosen.pop()

        extend(1)
        return found
