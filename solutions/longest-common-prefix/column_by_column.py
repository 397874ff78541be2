# idea: Compare one position of all strings at a time, until one ends or differs.
# time: O(n * length)
# space: O(1)
class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        first = strs[0]
        for i, letter in enumerate(first):
            for text in strs:
                if i == len(text) or text[i] != letter:
                    return first[:i]
        return first
