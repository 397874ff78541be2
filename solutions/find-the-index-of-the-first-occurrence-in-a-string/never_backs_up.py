# idea: Mistake: starts afresh at a mismatch, and misses a match that began in the failed one.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        matched = 0
        for i, letter in enumerate(haystack):
            if letter != needle[matched]:
                matched = 0
            if letter == needle[matched]:
                matched += 1
            if matched == len(needle):
                return i + 1 - matched
        return -1
