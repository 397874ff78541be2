# idea: Solve the straight row twice: without the first house, and without the last.
# time: O(n)
# space: O(n)
class Solution:
    def rob(self, nums: list[int]) -> int:
        def best_of_row(houses: list[int]) -> int:
            before, best = 0, 0
            for money in houses:
                before, best = best, max(best, before + money)
            return best

        if len(nums) == 1:
            return nums[0]
        return max(best_of_row(nums[1:]), best_of_row(nums[:-1]))
