# idea: If the middle is above the end of the range, the drop lies to its right.
# time: O(log n)
# space: O(1)
class Solution:
    def findMin(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] > nums[high]:
                low = middle + 1
            else:
                high = middle  # The middle itself may be the minimum.
        return nums[low]
