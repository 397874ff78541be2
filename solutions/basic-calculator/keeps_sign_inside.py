# idea: Mistake: carries the sign before a bracket into it, so the first number gets it twice.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def calculate(self, s: str) -> int:
        outer: list[tuple[int, int]] = []
        total, sign, number = 0, 1, 0
        for character in s:
            if character.isdigit():
                number = 10 * number + int(character)
            elif character in "+-":
                total += sign * number
                sign, number = (1 if character == "+" else -1), 0
            elif character == "(":
                outer.append((total, sign))
                total = 0
            elif character == ")":
                # The bracket's value now stands where a number would.
                number = total + sign * number
                total, sign = outer.pop()
        return total + sign * number
