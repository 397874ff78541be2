// idea: For each heap in turn, look for a square whose removal leaves a lost heap.
// time: O(n * sqrt(n))
// space: O(n)
class Solution {
public:
    bool winnerSquareGame(int n) {
        vector<char> wins(n + 1, false);
        for (int heap = 1; heap <= n; ++heap) {
            for (int root = 1; root * root <= heap; ++root) {
                if (!wins[heap - root * root]) {
                    wins[heap] = true;
                    break;
                }
            }
        }
        return wins[n];
    }
};
