# idea: From each position, read a code of one digit or of two, and add the ways for the rest.
# time: O(n)
# space: O(n)
class Solution:
    def numDecodings(self, s: str) -> int:
        ways = [0] * len(s) + [1]  # ways[i] is for s[i:].
        for i in reversed(range(len(s))):
            if s[i] == "0":
                continue
            ways[i] = ways[i + 1]
            if i + 1 < len(s) and int(s[i:i + 2]) <= 26:
                ways[i] += ways[i + 2]
        return ways[0]
