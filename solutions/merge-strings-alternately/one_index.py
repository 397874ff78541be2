# idea: At each index, take the letter of each word that is long enough to have one.
# time: O(m + n)
# space: O(m + n)
class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        letters: list[str] = []
        for i in range(max(len(word1), len(word2))):
            if i < len(word1):
                letters.append(word1[i])
            if i < len(word2):
                letters.append(word2[i])
        return "".join(letters)
