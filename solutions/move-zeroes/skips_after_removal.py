# idea: Mistake: removes a zero and moves on, past the number that slid into its place.
# time: O(n^2)
# space: O(1)
# expect: WA
class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        for i in range(len(nums)):
            if nums[i] == 0:
                nums.append(nums.pop(i))
