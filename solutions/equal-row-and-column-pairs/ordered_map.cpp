// idea: Count the copies of each row in a map, and look up each column.
// time: O(n^2 log n)
// space: O(n^2)
class Solution {
public:
    int equalPairs(vector<vector<int>>& grid) {
        const int n = grid.size();
        map<vector<int>, int> rowCounts;
        for (const vector<int>& row : grid) ++rowCounts[row];
        int pairs = 0;
        vector<int> cells(n);
        for (int column = 0; column < n; ++column) {
            for (int row = 0; row < n; ++row) cells[row] = grid[row][column];
            const auto found = rowCounts.find(cells);
            if (found != rowCounts.end()) pairs += found->second;
        }
        return pairs;
    }
};
