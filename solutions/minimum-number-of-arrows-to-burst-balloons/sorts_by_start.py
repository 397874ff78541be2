# idea: Mistake: aims at the end of the balloon that starts first, past shorter ones inside it.
# time: O(n log n)
# space: O(n)
# expect: WA
class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        points.sort()
        arrows = 1
        aim = points[0][1]
        for start, end in points:
            if start > aim:
                arrows += 1
                aim = end
        return arrows
