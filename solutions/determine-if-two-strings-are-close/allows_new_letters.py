# idea: Mistake: compares only the counts, though no step can bring in a new letter.
# time: O(n)
# space: O(1)
# expect: WA
from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        return sorted(first.values()) == sorted(second.values())
