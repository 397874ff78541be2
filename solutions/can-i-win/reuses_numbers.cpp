// idea: Mistake: solves the classic 100 game, in which a number may be picked again.
// time: O(m * d)
// space: O(d)
// expect: WA
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        if (desiredTotal <= maxChoosableInteger) return true;
        if (maxChoosableInteger * (maxChoosableInteger + 1) / 2 < desiredTotal) return false;
        // What remains of the total does not say which numbers are still there to pick.
        vector<bool> wins(desiredTotal + 1, false);
        for (int remaining = 1; remaining <= desiredTotal; ++remaining) {
            for (int number = 1; number <= maxChoosableInteger; ++number) {
                if (number >= remaining || !wins[remaining - number]) wins[remaining] = true;
            }
        }
        return wins[desiredTotal];
    }
};
