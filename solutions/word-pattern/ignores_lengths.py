# idea: Mistake: zip stops at the shorter list, so spare words or letters go unnoticed.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        return len(set(pattern)) == len(set(words)) == len(set(zip(pattern, words)))
