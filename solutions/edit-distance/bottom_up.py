# idea: For each pair of prefixes, the last edit is a removal, an insertion or a replacement.
# time: O(m * n)
# space: O(n)
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        # In row i of the table, entry j is the distance from word1[:i] to word2[:j].
        above = list(range(len(word2) + 1))
        for i, letter in enumerate(word1, 1):
            row = [i]
            for j, wanted in enumerate(word2, 1):
                if letter == wanted:
                    row.append(above[j - 1])
                else:
                    row.append(1 + min(above[j], row[j - 1], above[j - 1]))
            above = row
        return above[-1]
