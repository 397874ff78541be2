# idea: Add with XOR and carry with AND until no carry is left, keeping only 32 bits.
# time: O(1)
# space: O(1)
class Solution:
    def getSum(self, a: int, b: int) -> int:
        mask = 0xFFFFFFFF  # Python's integers have no width, so a carry could run for ever.
        a, b = a & mask, b & mask
        while b != 0:
            a, b = (a ^ b) & mask, ((a & b) << 1) & mask
        return ~(a ^ mask) if a >> 31 else a  # The top bit is the sign.
