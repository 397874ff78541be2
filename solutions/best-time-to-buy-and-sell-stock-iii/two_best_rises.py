# idea: Mistake: takes the two largest unbroken rises, though a trade may span a dip.
# time: O(n log n)
# space: O(n)
# expect: WA
from itertools import pairwise


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        rises = [0]
        for before, price in pairwise(prices):
            if price >= before:
                rises[-1] += price - before
            else:
                rises.append(0)
        return sum(sorted(rises)[-2:])
