# idea: Mistake: searches only the existing positions, though the target may belong after them.
# time: O(log n)
# space: O(1)
# expect: WA
class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle
        return low
