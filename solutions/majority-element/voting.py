# idea: Boyer-Moore voting: different values cancel in pairs, and only the majority is left.
# time: O(n)
# space: O(1)
class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate = nums[0]
        lead = 0
        for number in nums:
            if lead == 0:
                candidate = number
            lead += 1 if number == candidate else -1
        return candidate
