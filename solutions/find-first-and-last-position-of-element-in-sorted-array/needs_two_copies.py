# idea: Mistake: takes a range whose ends are equal to be empty, and so misses a single copy.
# time: O(log n)
# space: O(1)
# expect: WA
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
        return [first, last] if first < last else [-1, -1]
