# idea: Mistake: removes from the list that it loops over, so the loop skips the next number.
# time: O(n^2)
# space: O(1)
# expect: WA
class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        for number in nums:
            if number == val:
                nums.remove(number)
        return len(nums)
