# idea: Mistake: assumes that the root is at most half of x, which fails for 1.
# time: O(log x)
# space: O(1)
# expect: WA
class Solution:
    def mySqrt(self, x: int) -> int:
        low, high = 0, x // 2
        while low < high:
            middle = (low + high + 1) // 2
            if middle * middle <= x:
                low = middle
            else:
                high = middle - 1
        return low
