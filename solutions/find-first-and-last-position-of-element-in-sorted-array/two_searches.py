# idea: Use one binary search for where the copies start, and one for where larger numbers start.
# time: O(log n)
# space: O(1)
class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        def first_at_least(value: int) -> int:
            low, high = 0, len(nums)
            while low < high:
                middle = (low + high) // 2
                if nums[middle] < value:
                    low = middle + 1
                else:
                    high = middle
            return low

        first = first_at_least(target)
        last = first_at_least(target + 1) - 1
        return [first, last] if first <= last else [-1, -1]
