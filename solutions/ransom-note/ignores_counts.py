# idea: Mistake: checks that each letter occurs, but not that it occurs often enough.
# time: O(n + m)
# space: O(1)
# expect: WA
class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        return set(ransomNote) <= set(magazine)
