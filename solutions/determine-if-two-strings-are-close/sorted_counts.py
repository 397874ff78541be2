# idea: The steps can change anything except the set of letters and the sorted list of counts.
# time: O(n)
# space: O(1)
from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        if first.keys() != second.keys():
            return False
        return sorted(first.values()) == sorted(second.values())
