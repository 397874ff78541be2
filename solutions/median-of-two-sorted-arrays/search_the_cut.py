# idea: Binary search a cut in the shorter list, so that all before both cuts is the lower half.
# time: O(log min(m, n))
# space: O(1)
from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        def around(values: list[int], cut: int) -> tuple[float, float]:
            before = values[cut - 1] if cut > 0 else -inf
            after = values[cut] if cut < len(values) else inf
            return before, after

        shorter, longer = sorted((nums1, nums2), key=len)
        total = len(shorter) + len(longer)
        low, high = 0, len(shorter)
        while True:
            cut = (low + high) // 2
            left1, right1 = around(shorter, cut)
            left2, right2 = around(longer, total // 2 - cut)
            if left1 > right2:
                high = cut - 1
            elif left2 > right1:
                low = cut + 1
            elif total % 2 == 1:
                return min(right1, right2)
            else:
                return (max(left1, left2) + min(right1, right2)) / 2
