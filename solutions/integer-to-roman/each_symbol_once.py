# idea: Mistake: uses each symbol at most once, though 2 and 30 need repeats.
# time: O(1)
# space: O(1)
# expect: WA
class Solution:
    def intToRoman(self, num: int) -> str:
        symbols = [
            (1000, "M"),
            (900, "CM"), (500, "D"), (400, "CD"), (100, "C"),
            (90, "XC"), (50, "L"), (40, "XL"), (10, "X"),
            (9, "IX"), (5, "V"), (4, "IV"), (1, "I"),
        ]
        numeral = ""
        for value, symbol in symbols:
            if num >= value:
                numeral += symbol
                num -= value
        return numeral
