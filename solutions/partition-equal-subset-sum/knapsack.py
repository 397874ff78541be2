# idea: Mark which sums up to half the total can be made, letting in one number at a time.
# time: O(n * total)
# space: O(total)
class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        possible = [True] + [False] * half
        for number in nums:
            for total in range(half, number - 1, -1):  # Downward, so that it is used once.
                if possible[total - number]:
                    possible[total] = True
        return possible[half]
