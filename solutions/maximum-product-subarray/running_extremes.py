# idea: Track the highest and the lowest product that ends here, as a negative can flip either.
# time: O(n)
# space: O(1)
class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        highest = lowest = 1
        for number in nums:
            choices = (number, highest * number, lowest * number)
            highest, lowest = max(choices), min(choices)
            best = max(best, highest)
        return best
