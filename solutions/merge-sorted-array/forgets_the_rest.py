# idea: Mistake: stops when nums1 runs out, though nums2 may still hold smaller numbers.
# time: O(m + n)
# space: O(1)
# expect: WA
class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        first, second, write = m - 1, n - 1, m + n - 1
        while first >= 0 and second >= 0:
            if nums1[first] > nums2[second]:
                nums1[write] = nums1[first]
                first -= 1
            else:
                nums1[write] = nums2[second]
                second -= 1
            write -= 1
