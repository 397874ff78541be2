# idea: Remember where each number was seen, and look up the partner that the next one needs.
# time: O(n)
# space: O(n)
class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for index, number in enumerate(nums):
            if target - number in index_of:
                return [index_of[target - number], index]
            index_of[number] = index
        return []
