# idea: Each letter of s is skipped, or matches the next letter of t. Count both for all prefixes.
# time: O(m * n)
# space: O(n)
class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        # ways[j] counts the ways to spell t[:j] with the letters read so far.
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in reversed(range(len(t))):  # Downward, so that the letter is used once.
                if t[j] == letter:
                    ways[j + 1] += ways[j]
        return ways[-1]
