// idea: Each land cell that the scan meets starts a new island. Sink all of it before going on.
// time: O(m * n)
// space: O(m * n)
class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int row = 0; row < ssize(grid); ++row) {
            for (int column = 0; column < ssize(grid[row]); ++column) {
                if (grid[row][column] != '1') continue;
                ++islands;
                sink(grid, row, column);
            }
        }
        return islands;
    }

private:
    void sink(vector<vector<char>>& grid, int row, int column) {
        if (row < 0 || row >= ssize(grid) || column < 0 || column >= ssize(grid[row])) return;
        if (grid[row][column] != '1') return;
        grid[row][column] = '0';
        sink(grid, row - 1, column);
        sink(grid, row + 1, column);
        sink(grid, row, column - 1);
        sink(grid, row, column + 1);
    }
};
