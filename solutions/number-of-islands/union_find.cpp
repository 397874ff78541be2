// idea: Count each land cell as an island, and take one off whenever two islands turn out to touch.
// time: O(m * n * log(m * n))
// space: O(m * n)
class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        const int rows = grid.size();
        const int columns = grid[0].size();
        parent.resize(rows * columns);
        iota(parent.begin(), parent.end(), 0);
        int islands = 0;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (grid[row][column] != '1') continue;
                ++islands;
                const int cell = row * columns + column;
                if (row > 0 && grid[row - 1][column] == '1') islands -= join(cell, cell - columns);
                if (column > 0 && grid[row][column - 1] == '1') islands -= join(cell, cell - 1);
            }
        }
        return islands;
    }

private:
    vector<int> parent;

    int rootOf(int cell) {
        while (parent[cell] != cell) {
            parent[cell] = parent[parent[cell]];  // Halves the path for the next search.
            cell = parent[cell];
        }
        return cell;
    }

    // Whether the two cells were apart until now.
    bool join(int first, int second) {
        const int firstRoot = rootOf(first);
        const int secondRoot = rootOf(second);
        parent[firstRoot] = secondRoot;
        return firstRoot != secondRoot;
    }
};
