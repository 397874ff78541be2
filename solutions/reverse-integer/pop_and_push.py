# idea: Move digits from the end of x to the end of the result, unless that would overflow.
# time: O(log abs(x))
# space: O(1)
class Solution:
    def reverse(self, x: int) -> int:
        sign, limit = (-1, 2**31) if x < 0 else (1, 2**31 - 1)
        rest = abs(x)  # Python's % and // round down, which would spoil negative digits.
        result = 0
        while rest:
            rest, digit = divmod(rest, 10)
            if result > (limit - digit) // 10:
                return 0
            result = 10 * result + digit
        return sign * result
