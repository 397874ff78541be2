// idea: Mistake: remembers that a cell failed for a letter, though that depends on the path.
// time: O(m * n * L * log(m * n * L)), for a word of L letters
// space: O(m * n * L)
// expect: WA
class Solution {
public:
    bool exist(vector<vector<char>>& board, const string& word) {
        for (int row = 0; row < ssize(board); ++row) {
            for (int column = 0; column < ssize(board[0]); ++column) {
                if (trace(board, row, column, word)) return true;
            }
        }
        return false;
    }

private:
    set<tuple<int, int, size_t>> failed;

    bool trace(vector<vector<char>>& board, int row, int column, string_view rest) {
        if (rest.empty()) return true;
        if (row < 0 || row >= ssize(board) || column < 0 || column >= ssize(board[0])) return false;
        if (board[row][column] != rest[0]) return false;
        // Another path to this cell may have left other cells free.
        if (!failed.emplace(row, column, rest.size()).second) return false;
        board[row][column] = '#';
        for (const auto& [down, right] : {pair(-1, 0), pair(1, 0), pair(0, -1), pair(0, 1)}) {
            if (trace(board, row + down, column + right, rest.substr(1))) return true;
        }
        board[row][column] = rest[0];
        return false;
    }
};
