# idea: The middle number is the root, and the two halves become its subtrees.
# time: O(n)
# space: O(log n), besides the answer
class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> "TreeNode | None":
        def build(first: int, last: int) -> "TreeNode | None":
            if first > last:
                return None
            middle = (first + last) // 2
            return TreeNode(nums[middle], build(first, middle - 1), build(middle + 1, last))

        return build(0, len(nums) - 1)
