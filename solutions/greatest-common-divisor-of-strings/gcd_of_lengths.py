# idea: Strings share a block exactly if both joins agree. Its length is the gcd of theirs.
# time: O(m + n)
# space: O(m + n)
from math import gcd


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        if str1 + str2 != str2 + str1:
            return ""
        return str1[:gcd(len(str1), len(str2))]
