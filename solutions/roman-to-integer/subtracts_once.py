# idea: Mistake: to correct a pair such as IV, it takes the I off once, though it had added it.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def romanToInt(self, s: str) -> int:
        values = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        total = 0
        for i, letter in enumerate(s):
            total += values[letter]
            if i > 0 and values[s[i - 1]] < values[letter]:
                total -= values[s[i - 1]]
        return total
