# idea: Extend the window until no letter of t is missing, then shrink it until one is.
# time: O(n + m)
# space: O(1)
from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)  # A count below zero means that the window has copies to spare.
        missing = len(t)
        start = 0
        best_start, best_length = 0, len(s) + 1
        for end, letter in enumerate(s):
            if needed[letter] > 0:
                missing -= 1
            needed[letter] -= 1
            while missing == 0:
                if end - start + 1 < best_length:
                    best_start, best_length = start, end - start + 1
                needed[s[start]] += 1
                if needed[s[start]] > 0:
                    missing += 1
                start += 1
        return s[best_start:best_start + best_length] if best_length <= len(s) else ""
