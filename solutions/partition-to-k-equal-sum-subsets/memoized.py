# idea: Fill one group after another, and remember each set of used numbers that led nowhere.
# time: O(n * 2^n)
# space: O(2^n)
class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, rest = divmod(sum(nums), k)
        if rest != 0 or max(nums) > target:
            return False
        nums.sort(reverse=True)
        dead_ends: set[int] = set()

        def fill(used: int, group_sum: int) -> bool:
            """Bit i of used says whether nums[i] is in a group."""
            if used == (1 << len(nums)) - 1:
                return True
            if used in dead_ends:
                return False
            for i, number in enumerate(nums):
                if used & (1 << i) or group_sum + number > target:
                    continue
                if fill(used | (1 << i), (group_sum + number) % target):
                    return True
                if group_sum == 0:
                    break  # This number needs some group, and all empty groups are alike.
            dead_ends.add(used)
            return False

        return fill(0, 0)
