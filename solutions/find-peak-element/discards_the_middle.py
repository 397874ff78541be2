# idea: Mistake: throws the middle away on a downward slope, though it may be the peak.
# time: O(log n)
# space: O(1)
# expect: WA
class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] < nums[middle + 1]:
                low = middle + 1
            else:
                high = middle - 1
        return low
