# idea: Take the last bit of n and append it to the result, 32 times.
# time: O(1)
# space: O(1)
class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(32):
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
