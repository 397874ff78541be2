# idea: Mistake: filters the arrays instead of the sets, so a repeated value is listed again.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        first, second = set(nums1), set(nums2)
        return [
            [number for number in nums1 if number not in second],
            [number for number in nums2 if number not in first],
        ]
