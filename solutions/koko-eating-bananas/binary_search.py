# idea: Binary search the speeds from 1 to the largest pile for the first that is fast enough.
# time: O(n log max(piles))
# space: O(1)
class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = 1, max(piles)
        while low < high:
            speed = (low + high) // 2
            hours = sum((pile + speed - 1) // speed for pile in piles)  # Each is rounded up.
            if hours <= h:
                high = speed
            else:
                low = speed + 1
        return low
