# idea: Try each character and each gap as a centre, and count the steps while the ends match.
# time: O(n^2)
# space: O(1)
class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for centre in range(len(s)):
            for left, right in (centre, centre), (centre, centre + 1):
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    count += 1
                    left -= 1
                    right += 1
        return count
