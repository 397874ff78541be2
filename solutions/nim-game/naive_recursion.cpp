// idea: Try all three moves, and win if one leaves the opponent lost. Remember nothing.
// time: O(2^n)
// space: O(n)
// expect: TLE
// within: n <= 24
class Solution {
public:
    bool canWinNim(int n) {
        for (int taken = 1; taken <= min(n, 3); ++taken) {
            if (!canWinNim(n - taken)) return true;
        }
        return false;
    }
};
