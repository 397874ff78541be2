# idea: Keep the letter counts of a window as long as s1, and compare them with those of s1.
# time: O(n + m)
# space: O(1)
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = [0] * 26
        for letter in s1:
            wanted[ord(letter) - ord("a")] += 1
        window = [0] * 26
        for end, letter in enumerate(s2):
            window[ord(letter) - ord("a")] += 1
            if end >= len(s1):
                window[ord(s2[end - len(s1)]) - ord("a")] -= 1
            if window == wanted:
                return True
        return False
