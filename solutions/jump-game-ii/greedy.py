# idea: Note the farthest index in reach, and count a jump at the end of each jump's range.
# time: O(n)
# space: O(1)
class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = range_end = farthest = 0
        for i in range(len(nums) - 1):
            farthest = max(farthest, i + nums[i])
            if i == range_end:
                jumps += 1
                range_end = farthest
        return jumps
