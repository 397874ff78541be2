# idea: Try each character and each gap as a centre, and widen while the two ends match.
# time: O(n^2)
# space: O(n)
class Solution:
    def longestPalindrome(self, s: str) -> str:
        def widest(left: int, right: int) -> str:
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            return s[left + 1:right]

        best = ""
        for centre in range(len(s)):
            best = max(best, widest(centre, centre), widest(centre, centre + 1), key=len)
        return best
