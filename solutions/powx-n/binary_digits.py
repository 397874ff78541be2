# idea: Read the exponent's bits from the top: each squares the power, and a 1 adds a factor of x.
# time: O(log n)
# space: O(log n)
class Solution:
    def myPow(self, x: float, n: int) -> float:
        factor = x if n >= 0 else 1 / x
        power = 1.0
        for digit in format(abs(n), "b"):
            power *= power
            if digit == "1":
                power *= factor
        return power
