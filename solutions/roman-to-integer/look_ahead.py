# idea: Add each letter's value, or subtract it if the next letter is worth more.
# time: O(n)
# space: O(1)
class Solution:
    def romanToInt(self, s: str) -> int:
        values = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        total = 0
        for i, letter in enumerate(s):
            if i + 1 < len(s) and values[letter] < values[s[i + 1]]:
                total -= values[letter]
            else:
                total += values[letter]
        return total
