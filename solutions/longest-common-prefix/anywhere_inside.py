# idea: Mistake: tests with "in", which also finds the prefix in the middle of a string.
# time: O(n * length^2)
# space: O(length)
# expect: WA
class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        prefix = strs[0]
        for text in strs:
            while prefix not in text:
                prefix = prefix[:-1]
        return prefix
