# idea: Mistake: hangs two chains from the middle number, so only the root is balanced.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> "TreeNode | None":
        middle = len(nums) // 2
        left = right = None
        for number in nums[:middle]:
            left = TreeNode(number, left, None)
        for number in reversed(nums[middle + 1:]):
            right = TreeNode(number, None, right)
        return TreeNode(nums[middle], left, right)
