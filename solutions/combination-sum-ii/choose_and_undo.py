# idea: Backtrack over the sorted numbers, and try only the first of equal ones at each step.
# time: O(n * 2^n)
# space: O(n), besides the answer
class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, missing: int) -> None:
            if missing == 0:
                found.append(chosen.copy())
                return
            for i in range(start, len(candidates)):
                if candidates[i] > missing:
                    break
                if i > start and candidates[i] == candidates[i - 1]:
                    continue
                chosen.append(candidates[i])
                extend(i + 1, missing - candidates[i])
                chosen.pop()

        extend(0, target)
        return found
