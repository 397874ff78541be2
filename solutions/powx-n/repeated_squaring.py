# idea: Square the base and halve the exponent. An odd exponent leaves one factor over.
# time: O(log n)
# space: O(1)
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            x, n = 1 / x, -n
        power = 1.0
        while n > 0:
            if n % 2 == 1:
                power *= x
            x *= x
            n //= 2
        return power
