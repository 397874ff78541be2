# idea: Mark each pair of prefixes that can make the prefix of s3 of their joint length.
# time: O(m * n)
# space: O(m * n)
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        possible = [[False] * (len(s2) + 1) for _ in range(len(s1) + 1)]
        possible[0][0] = True
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                if i > 0 and possible[i - 1][j] and s1[i - 1] == s3[i + j - 1]:
                    possible[i][j] = True
                if j > 0 and possible[i][j - 1] and s2[j - 1] == s3[i + j - 1]:
                    possible[i][j] = True
        return possible[-1][-1]
