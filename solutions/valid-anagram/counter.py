# idea: Count the letters of each word, and compare the counts.
# time: O(n + m)
# space: O(1)
from collections import Counter


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return Counter(s) == Counter(t)
