# idea: For each gap between two balloons, try each balloon inside as the last one to burst.
# time: O(n^3)
# space: O(n^2)
class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        values = [1, *nums, 1]
        size = len(values)
        # best[left][right] is for bursting all that lies strictly between the two.
        best = [[0] * size for _ in range(size)]
        for width in range(2, size):
            for left in range(size - width):
                right = left + width
                ends = values[left] * values[right]
                best[left][right] = max(
                    best[left][last] + ends * values[last] + best[last][right]
                    for last in range(left + 1, right)
                )
        return best[0][-1]
