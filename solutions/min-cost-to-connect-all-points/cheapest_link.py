# idea: Prim's method: add the outside point with the cheapest link, and update the others' links.
# time: O(n^2)
# space: O(n)
class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        def distance(a: int, b: int) -> int:
            return abs(points[a][0] - points[b][0]) + abs(points[a][1] - points[b][1])

        # For each point outside the tree, its cheapest link to a point inside.
        link = {point: distance(0, point) for point in range(1, len(points))}
        total = 0
        while link:
            nearest = min(link, key=lambda point: link[point])
            total += link.pop(nearest)
            for point in link:
                link[point] = min(link[point], distance(nearest, point))
        return total
