// idea: Search breadth first, and work out each square's row and column from its number.
// time: O(n^2)
// space: O(n^2)
class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        const int n = ssize(board);
        const int last = n * n;
        vector<int> moves(last + 1, -1);
        moves[1] = 0;
        queue<int> waiting;
        for (waiting.push(1); !waiting.empty(); waiting.pop()) {
            const int square = waiting.front();
            for (int landing = square + 1; landing <= min(square + 6, last); ++landing) {
                const int row = (landing - 1) / n;  // Counted from the bottom.
                const int column = (landing - 1) % n;
                const int jump = board[n - 1 - row][row % 2 == 0 ? column : n - 1 - column];
                const int end = jump == -1 ? landing : jump;
                if (moves[end] != -1) continue;
                moves[end] = moves[square] + 1;
                waiting.push(end);
            }
        }
        return moves[last];
    }
};
