// idea: Count neighbours in a copy of the old board, and write into the real one.
// time: O(m * n)
// space: O(m * n)
class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const vector<vector<int>> old = board;
        const int rows = ssize(board);
        const int columns = ssize(board[0]);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                int living = -old[row][column];
                for (int i = max(row - 1, 0); i < min(row + 2, rows); ++i) {
                    for (int j = max(column - 1, 0); j < min(column + 2, columns); ++j) {
                        living += old[i][j];
                    }
                }
                board[row][column] = living == 3 || (living == 2 && old[row][column] == 1);
            }
        }
    }
};
