// idea: Every heap a square above a lost one is won. Lost heaps are rare, so mark from them alone.
// time: O(n * sqrt(n))
// space: O(n)
class Solution {
public:
    bool winnerSquareGame(int n) {
        vector<char> wins(n + 1, false);
        for (int heap = 0; heap < n; ++heap) {
            if (wins[heap]) continue;
            for (int root = 1; heap + root * root <= n; ++root) wins[heap + root * root] = true;
        }
        return wins[n];
    }
};
