# idea: Write the product of all before each position, then multiply in that of all after it.
# time: O(n)
# space: O(1), besides the answer
class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = [1] * len(nums)
        for i in range(1, len(nums)):
            products[i] = products[i - 1] * nums[i - 1]
        after = 1
        for i in reversed(range(len(nums))):
            products[i] *= after
            after *= nums[i]
        return products
