# idea: For each range, from the shortest up, try every first guess and assume the dearer reply.
# time: O(n^3)
# space: O(n^2)
class Solution:
    def getMoneyAmount(self, n: int) -> int:
        # cost[low][high] is 0 for a range of one number or none.
        cost = [[0] * (n + 2) for _ in range(n + 2)]
        for low in range(n - 1, 0, -1):
            for high in range(low + 1, n + 1):
                cost[low][high] = min(
                    first + max(cost[low][first - 1], cost[first + 1][high])
                    for first in range(low, high + 1)
                )
        return cost[1][n]
