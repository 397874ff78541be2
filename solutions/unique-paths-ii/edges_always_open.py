# idea: Mistake: gives each free cell of the first row and column a route, even past an obstacle.
# time: O(m * n)
# space: O(m * n)
# expect: WA
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        height, width = len(obstacleGrid), len(obstacleGrid[0])
        routes = [[0] * width for _ in range(height)]
        for row in range(height):
            for column in range(width):
                if obstacleGrid[row][column] == 1:
                    continue
                if row == 0 or column == 0:
                    routes[row][column] = 1
                else:
                    routes[row][column] = routes[row - 1][column] + routes[row][column - 1]
        return routes[-1][-1]
