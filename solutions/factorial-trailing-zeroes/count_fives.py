# idea: Each zero needs a factor 5. Count the multiples of 5, then of 25, and so on.
# time: O(log n)
# space: O(1)
class Solution:
    def trailingZeroes(self, n: int) -> int:
        zeros = 0
        while n > 0:
            n //= 5
            zeros += n
        return zeros
