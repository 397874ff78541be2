// idea: A range costs its best first guess plus the dearer of the two ranges that the guess leaves.
// time: O(n^3)
// space: O(n^2)
class Solution {
public:
    int getMoneyAmount(int n) {
        // cost[low][high]. A range of one number, or of none, costs nothing.
        vector<vector<int>> cost(n + 2, vector<int>(n + 2, 0));
        for (int low = n - 1; low >= 1; --low) {
            for (int high = low + 1; high <= n; ++high) {
                int best = INT_MAX;
                for (int guess = low; guess <= high; ++guess) {
                    best = min(best, guess + max(cost[low][guess - 1], cost[guess + 1][high]));
                }
                cost[low][high] = best;
            }
        }
        return cost[1][n];
    }
};
