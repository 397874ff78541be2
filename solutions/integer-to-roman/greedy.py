# idea: Keep taking the largest value that fits, with pairs such as CM counted as values.
# time: O(1)
# space: O(1)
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
            while num >= value:
                numeral += symbol
                num -= value
        return numeral
