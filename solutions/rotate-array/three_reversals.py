# idea: Reverse everything, then the first k numbers, then the rest.
# time: O(n)
# space: O(1)
class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        def reverse(left: int, right: int) -> None:
            while left < right:
                nums[left], nums[right] = nums[right], nums[left]
                left += 1
                right -= 1

        k %= len(nums)
        reverse(0, len(nums) - 1)
        reverse(0, k - 1)
        reverse(k, len(nums) - 1)
