# idea: A prefix can be split if it ends with a word, and what comes before that word can be split.
# time: O(n * L^2 + total length of the words), where L is the longest word
# space: O(n + number of words)
class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(len(word) for word in words)
        splits = [True] + [False] * len(s)  # splits[end] is for s[:end].
        for end in range(1, len(s) + 1):
            starts = range(max(0, end - longest), end)
            splits[end] = any(splits[start] and s[start:end] in words for start in starts)
        return splits[-1]
