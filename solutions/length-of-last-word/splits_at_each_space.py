# idea: Mistake: split(" "), unlike split(), finds an empty word after a space at the end.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        return len(s.split(" ")[-1])
