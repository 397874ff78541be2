# idea: A number XOR itself is 0, so the XOR of all the numbers is the lone one.
# time: O(n)
# space: O(1)
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        lone = 0
        for number in nums:
            lone ^= number
        return lone
