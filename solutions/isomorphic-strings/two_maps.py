# idea: Record each character's partner in both directions, and look for a contradiction.
# time: O(n)
# space: O(1)
class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forward: dict[str, str] = {}
        backward: dict[str, str] = {}
        for old, new in zip(s, t):
            if forward.get(old, new) != new or backward.get(new, old) != old:
                return False
            forward[old] = new
            backward[new] = old
        return True
