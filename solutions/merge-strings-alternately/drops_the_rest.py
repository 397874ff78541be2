# idea: Mistake: relies on zip, which stops at the end of the shorter word.
# time: O(m + n)
# space: O(m + n)
# expect: WA
class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        return "".join(first + second for first, second in zip(word1, word2))
