# idea: Build each set in rising order, and take the last number back to try the next.
# time: O(k * 2^9)
# space: O(k), besides the answer
class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(lowest: int, missing: int) -> None:
            if len(chosen) == k:
                if missing == 0:
                    found.append(chosen.copy())
                return
            for number in range(lowest, min(9, missing) + 1):
                chosen.append(number)
                extend(number + 1, missing - number)
                chosen.pop()

        extend(1, n)
        return found
