// idea: The mover gets all that is left, less the most that the opponent can get after the move.
// time: O(n^3)
// space: O(n^2)
class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        const int n = piles.size();
        // best[first][m]: the mover's stones from piles[first..], when up to 2m piles may be taken.
        vector<vector<int>> best(n + 1, vector<int>(n + 1, 0));
        int stonesLeft = 0;
        for (int first = n - 1; first >= 0; --first) {
            stonesLeft += piles[first];
            for (int m = 1; m <= n; ++m) {
                for (int taken = 1; taken <= min(2 * m, n - first); ++taken) {
                    const int opponent = best[first + taken][max(m, taken)];
                    best[first][m] = max(best[first][m], stonesLeft - opponent);
                }
            }
        }
        return best[0][1];
    }
};
