# idea: The counts all differ if a set of them loses none.
# time: O(n)
# space: O(n)
from collections import Counter


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = Counter(arr)
        return len(set(counts.values())) == len(counts)
