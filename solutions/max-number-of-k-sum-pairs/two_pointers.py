# idea: Sort, and close in from both ends, dropping a number that can have no partner.
# time: O(n log n)
# space: O(n)
class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        nums.sort()
        pairs = 0
        left, right = 0, len(nums) - 1
        while left < right:
            total = nums[left] + nums[right]
            if total < k:
                left += 1
            elif total > k:
                right -= 1
            else:
                pairs += 1
                left += 1
                right -= 1
        return pairs
