# idea: Mistake: searches on from the last match and not after it, so a letter can serve twice.
# time: O(n + m)
# space: O(1)
# expect: WA
class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        place = 0
        for letter in s:
            place = t.find(letter, place)
            if place == -1:
                return False
        return True
