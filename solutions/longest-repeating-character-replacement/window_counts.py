# idea: Slide a window, and shrink it when more than k of its letters would have to change.
# time: O(n)
# space: O(1)
from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        start = longest = 0
        most_copies = 0  # It need never fall: only a higher count can give a longer window.
        for end, letter in enumerate(s):
            counts[letter] += 1
            most_copies = max(most_copies, counts[letter])
            if end - start + 1 - most_copies > k:
                counts[s[start]] -= 1
                start += 1
            longest = max(longest, end - start + 1)
        return longest
