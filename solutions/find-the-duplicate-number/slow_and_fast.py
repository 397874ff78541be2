# idea: Follow i -> nums[i]. The repeated value starts a cycle, which Floyd's method finds.
# time: O(n)
# space: O(1)
class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        # Equally many steps lead to the cycle's entry from the start and from the meeting point.
        from_start = 0
        while from_start != slow:
            from_start, slow = nums[from_start], nums[slow]
        return slow
