// idea: Mistake: assumes that both players remove the largest square that fits.
// time: O(sqrt(n))
// space: O(1)
// expect: WA
class Solution {
public:
    bool winnerSquareGame(int n) {
        bool aliceMovedLast = false;
        while (n > 0) {
            // From 8 this removes 4 and loses. Removing 1 wins.
            int root = 1;
            while ((root + 1) * (root + 1) <= n) ++root;
            n -= root * root;
            aliceMovedLast = !aliceMovedLast;
        }
        return aliceMovedLast;
    }
};
