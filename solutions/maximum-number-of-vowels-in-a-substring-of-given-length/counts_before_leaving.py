# idea: Mistake: records the count before the old letter leaves, so the window is one too long.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        vowels = set("aeiou")
        best = count = 0
        for i, letter in enumerate(s):
            if letter in vowels:
                count += 1
            best = max(best, count)
            if i >= k and s[i - k] in vowels:
                count -= 1
        return best
