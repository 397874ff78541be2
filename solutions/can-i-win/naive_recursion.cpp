// idea: Try every unused number, and win if one leaves the opponent lost. Remember nothing.
// time: O(m!)
// space: O(m)
// expect: TLE
// within: maxChoosableInteger <= 12
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        if (desiredTotal <= maxChoosableInteger) return true;
        if (maxChoosableInteger * (maxChoosableInteger + 1) / 2 < desiredTotal) return false;
        return wins(maxChoosableInteger, 0, desiredTotal);
    }

private:
    // Bit k - 1 of `used` is set once the number k is taken.
    bool wins(int largest, int used, int remaining) {
        for (int number = 1; number <= largest; ++number) {
            const int bit = 1 << (number - 1);
            if (used & bit) continue;
            if (number >= remaining || !wins(largest, used | bit, remaining - number)) return true;
        }
        return false;
    }
};
