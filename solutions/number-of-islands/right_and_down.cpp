// idea: Mistake: floods only to the right and downwards, since the scan has passed the rest.
// time: O(m * n)
// space: O(m + n)
// expect: WA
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
    // An island can bend back to the left, or up again.
    void sink(vector<vector<char>>& grid, int row, int column) {
        if (row >= ssize(grid) || column >= ssize(grid[row]) || grid[row][column] != '1') return;
        grid[row][column] = '0';
        sink(grid, row + 1, column);
        sink(grid, row, column + 1);
    }
};
