# idea: Slide a window of k letters, and adjust its count for the letters that enter and leave.
# time: O(n)
# space: O(1)
class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        vowels = set("aeiou")
        best = count = 0
        for i, letter in enumerate(s):
            if letter in vowels:
                count += 1
            if i >= k and s[i - k] in vowels:
                count -= 1
            best = max(best, count)
        return best
