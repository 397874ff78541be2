# idea: Only the leading bits that the ends share survive. Each later bit is 0 somewhere.
# time: O(log right)
# space: O(1)
class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        shifts = 0
        while left != right:
            left >>= 1
            right >>= 1
            shifts += 1
        return left << shifts
