# idea: Mistake: checks that the strings start alike, but not that the block goes on repeating.
# time: O(m + n)
# space: O(m + n)
# expect: WA
from math import gcd


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        if not (str1.startswith(str2) or str2.startswith(str1)):
            return ""
        return str1[:gcd(len(str1), len(str2))]
