// idea: Keep the number of routes to each cell of one row, and move that row down the grid.
// time: O(m * n)
// space: O(n)
class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        // A count in a dead end may be huge. Unsigned numbers wrap around without harm.
        vector<unsigned> routes(obstacleGrid[0].size());
        routes[0] = 1;
        for (const vector<int>& row : obstacleGrid) {
            for (int column = 0; column < ssize(row); ++column) {
                if (row[column] == 1) {
                    routes[column] = 0;
                } else if (column > 0) {
                    routes[column] += routes[column - 1];
                }
            }
        }
        return routes.back();
    }
};
