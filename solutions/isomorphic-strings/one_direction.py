# idea: Mistake: maps only from s to t, so two characters may share a substitute.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forward: dict[str, str] = {}
        for old, new in zip(s, t):
            if forward.get(old, new) != new:
                return False
            forward[old] = new
        return True
