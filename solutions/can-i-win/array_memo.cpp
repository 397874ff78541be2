// idea: A bitmask of used numbers is a small integer, so it can index an array of outcomes.
// time: O(m * 2^m)
// space: O(2^m)
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        if (desiredTotal <= maxChoosableInteger) return true;
        if (maxChoosableInteger * (maxChoosableInteger + 1) / 2 < desiredTotal) return false;
        largest = maxChoosableInteger;
        target = desiredTotal;
        memo.assign(1 << largest, Outcome::unknown);
        return wins(0, 0);
    }

private:
    enum class Outcome : char { unknown, win, loss };

    int largest = 0;
    int target = 0;
    vector<Outcome> memo;

    // Whether the player to move wins. `curSum` is the sum of the numbers in `used`.
    bool wins(int used, int curSum) {
        if (memo[used] != Outcome::unknown) return memo[used] == Outcome::win;
        for (int number = 1; number <= largest; ++number) {
            const int bit = 1 << (number - 1);
            if (used & bit) continue;
            if (curSum + number >= target || !wins(used | bit, curSum + number)) {
                memo[used] = Outcome::win;
                return true;
            }
        }
        memo[used] = Outcome::loss;
        return false;
    }
};
