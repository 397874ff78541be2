# idea: Copy each number that stays to the next free place at the front.
# time: O(n)
# space: O(1)
class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        kept = 0
        for number in nums:
            if number != val:
                nums[kept] = number
                kept += 1
        return kept
