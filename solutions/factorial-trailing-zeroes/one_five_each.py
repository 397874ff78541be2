# idea: Mistake: counts one five for each multiple of 5, though 25 holds two.
# time: O(1)
# space: O(1)
# expect: WA
class Solution:
    def trailingZeroes(self, n: int) -> int:
        return n // 5
