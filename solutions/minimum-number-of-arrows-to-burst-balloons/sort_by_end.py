# idea: Shoot at the end of the balloon that ends first, and skip all that this arrow hits.
# time: O(n log n)
# space: O(n)
class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        points.sort(key=lambda balloon: balloon[1])
        arrows = 1
        aim = points[0][1]
        for start, end in points:
            if start > aim:
                arrows += 1
                aim = end
        return arrows
