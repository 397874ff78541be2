# idea: Mistake: cuts s into pieces in one way only, though a chain may start at any index.
# time: O(n * words)
# space: O(n)
# expect: WA
from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width = len(words[0])
        wanted = Counter(words)
        pieces = [s[i:i + width] for i in range(0, len(s), width)]
        return [
            first * width
            for first in range(len(pieces) - len(words) + 1)
            if Counter(pieces[first:first + len(words)]) == wanted
        ]
