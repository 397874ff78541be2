# idea: A number has the ones of the number without its last bit, plus that bit.
# time: O(n)
# space: O(n)
class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for number in range(1, n + 1):
            ones[number] = ones[number >> 1] + (number & 1)
        return ones
