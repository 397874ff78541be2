# idea: Make a set of each array, and subtract each set from the other.
# time: O(n)
# space: O(n)
class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        first, second = set(nums1), set(nums2)
        return [list(first - second), list(second - first)]
