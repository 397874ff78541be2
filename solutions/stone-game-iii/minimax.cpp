// idea: Play out every game, with Alice raising her own score and Bob lowering it.
// time: O(2^n)
// space: O(n)
// expect: TLE
// within: stoneValue.length <= 18
class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        const int alice = alicesScore(stoneValue, 0, true);
        const int bob = accumulate(stoneValue.begin(), stoneValue.end(), 0) - alice;
        if (alice == bob) return "Tie";
        return alice > bob ? "Alice" : "Bob";
    }

private:
    int alicesScore(const vector<int>& stoneValue, int first, bool alicesTurn) {
        const int n = stoneValue.size();
        if (first == n) return 0;
        int best = alicesTurn ? INT_MIN : INT_MAX;
        int points = 0;
        for (int next = first + 1; next <= min(first + 3, n); ++next) {
            points += stoneValue[next - 1];
            const int later = alicesScore(stoneValue, next, !alicesTurn);
            best = alicesTurn ? max(best, points + later) : min(best, later);
        }
        return best;
    }
};
