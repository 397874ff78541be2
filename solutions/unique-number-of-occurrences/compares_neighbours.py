# idea: Mistake: compares only neighbouring counts, without sorting them first.
# time: O(n)
# space: O(n)
# expect: WA
from collections import Counter
from itertools import pairwise


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        return all(first != second for first, second in pairwise(Counter(arr).values()))
