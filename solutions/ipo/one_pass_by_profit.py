# idea: Mistake: goes through the projects once, and never returns to one that was out of reach.
# time: O(n log n)
# space: O(n)
# expect: WA
class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        for profit, needed in sorted(zip(profits, capital), reverse=True):
            if k > 0 and needed <= w:
                w += profit
                k -= 1
        return w
