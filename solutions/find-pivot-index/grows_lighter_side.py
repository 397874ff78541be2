# idea: Mistake: closes in by growing the lighter side, as if no number could be negative.
# time: O(n)
# space: O(1)
# expect: WA
class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        left, right = 0, len(nums) - 1
        before = after = 0
        while left < right:
            if before < after:
                before += nums[left]
                left += 1
            else:
                after += nums[right]
                right -= 1
        return left if before == after else -1
