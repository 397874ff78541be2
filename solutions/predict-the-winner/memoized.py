# idea: The mover's lead is the end that is taken, less the other's lead on the rest. Cache it.
# time: O(n^2)
# space: O(n^2)
from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        @cache
        def lead(left: int, right: int) -> int:
            if left > right:
                return 0
            return max(nums[left] - lead(left + 1, right), nums[right] - lead(left, right - 1))

        return lead(0, len(nums) - 1) >= 0
