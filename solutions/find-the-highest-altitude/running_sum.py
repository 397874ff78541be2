# idea: Follow the altitude leg by leg, and remember the highest.
# time: O(n)
# space: O(1)
class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        altitude = highest = 0
        for change in gain:
            altitude += change
            highest = max(highest, altitude)
        return highest
