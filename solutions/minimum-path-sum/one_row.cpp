// idea: Keep the cheapest total for each cell of one row, and move that row down the grid.
// time: O(m * n)
// space: O(n)
class Solution {
public:
    int minPathSum(vector<vector<int>>& grid) {
        vector<int> totals(grid[0].size(), INT_MAX);
        totals[0] = 0;
        for (const vector<int>& row : grid) {
            totals[0] += row[0];
            for (int column = 1; column < ssize(row); ++column) {
                totals[column] = row[column] + min(totals[column], totals[column - 1]);
            }
        }
        return totals.back();
    }
};
