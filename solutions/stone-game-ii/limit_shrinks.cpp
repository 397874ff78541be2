// idea: Mistake: sets M to the number of piles just taken, so a short move lowers it.
// time: O(n^3)
// space: O(n^2)
// expect: WA
class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        const int n = piles.size();
        vector<vector<int>> best(n + 1, vector<int>(n + 1, 0));
        int stonesLeft = 0;
        for (int first = n - 1; first >= 0; --first) {
            stonesLeft += piles[first];
            for (int m = 1; m <= n; ++m) {
                for (int taken = 1; taken <= min(2 * m, n - first); ++taken) {
                    // M never falls: the second index should be max(m, taken).
                    const int opponent = best[first + taken][taken];
                    best[first][m] = max(best[first][m], stonesLeft - opponent);
                }
            }
        }
        return best[0][1];
    }
};
