# idea: The ways to reach a stair are the ways to reach the two below it, added up.
# time: O(n)
# space: O(1)
class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 1, 1  # The ways to the ground and to the first stair.
        for _ in range(n - 1):
            below, here = here, below + here
        return here
