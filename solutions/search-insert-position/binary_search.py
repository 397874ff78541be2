# idea: Halve the range that holds the first number that is not below the target.
# time: O(log n)
# space: O(1)
class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)  # The answer is in this range, both ends included.
        while low < high:
            middle = (low + high) // 2
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle
        return low
