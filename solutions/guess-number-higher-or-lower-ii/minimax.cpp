// idea: Try every guess against the worse of its two replies. Remember nothing.
// time: O(3^n)
// space: O(n)
// expect: TLE
// within: n <= 13
class Solution {
public:
    int getMoneyAmount(int n) { return cost(1, n); }

private:
    int cost(int low, int high) {
        if (low >= high) return 0;
        int best = INT_MAX;
        for (int guess = low; guess <= high; ++guess) {
            best = min(best, guess + max(cost(low, guess - 1), cost(guess + 1, high)));
        }
        return best;
    }
};
