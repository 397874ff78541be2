// idea: Play out every game for the mover's best lead, then turn Alice's lead into her score.
// time: O(2^n)
// space: O(n)
// expect: TLE
// within: piles.length <= 16
class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        return (accumulate(piles.begin(), piles.end(), 0) + lead(piles, 0, 1)) / 2;
    }

private:
    int lead(const vector<int>& piles, int first, int m) {
        const int pilesLeft = static_cast<int>(piles.size()) - first;
        if (pilesLeft == 0) return 0;
        int best = INT_MIN;
        int stones = 0;
        for (int taken = 1; taken <= min(2 * m, pilesLeft); ++taken) {
            stones += piles[first + taken - 1];
            best = max(best, stones - lead(piles, first + taken, max(m, taken)));
        }
        return best;
    }
};
