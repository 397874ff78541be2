# idea: The routes to a free cell are those to the cell above plus those to the cell on its left.
# time: O(m * n)
# space: O(m * n)
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        height, width = len(obstacleGrid), len(obstacleGrid[0])
        routes = [[0] * width for _ in range(height)]
        for row in range(height):
            for column in range(width):
                if obstacleGrid[row][column] == 1:
                    continue
                if row == 0 and column == 0:
                    routes[row][column] = 1
                if row > 0:
                    routes[row][column] += routes[row - 1][column]
                if column > 0:
                    routes[row][column] += routes[row][column - 1]
        return routes[-1][-1]
