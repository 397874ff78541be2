# idea: Mistake: trims the ends, but split(" ") finds empty words inside a run of spaces.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.strip().split(" ")))
