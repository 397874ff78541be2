# idea: Compare the needle with the piece of the haystack at each start in turn.
# time: O(n * m)
# space: O(m)
class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        for start in range(len(haystack) - len(needle) + 1):
            if haystack[start:start + len(needle)] == needle:
                return start
        return -1
