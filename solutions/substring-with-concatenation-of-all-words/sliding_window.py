# idea: For each offset, grow a window by whole words, and shrink it while one is too frequent.
# time: O((n + words) * width)
# space: O(n + words * width)
from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width = len(words[0])
        wanted = Counter(words)
        starts = []
        for offset in range(width):
            window: Counter[str] = Counter()
            left = offset
            for right in range(offset + width, len(s) + 1, width):
                piece = s[right - width:right]
                window[piece] += 1
                while window[piece] > wanted[piece]:
                    window[s[left:left + width]] -= 1
                    left += width
                if right - left == width * len(words):
                    starts.append(left)
        return starts
