# idea: Backtrack, choosing each time the same candidate again or a later one.
# time: O(n^(target / least candidate))
# space: O(target), besides the answer
class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, missing: int) -> None:
            if missing == 0:
                found.append(chosen.copy())
                return
            for i in range(start, len(candidates)):
                if candidates[i] <= missing:
                    chosen.append(candidates[i])
                    extend(i, missing - candidates[i])
                    chosen.pop()

        extend(0, target)
        return found
