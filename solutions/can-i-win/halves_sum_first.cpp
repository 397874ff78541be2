// idea: Mistake: computes 1 + ... + m as m / 2 * (m + 1), which is too small for odd m.
// time: O(m * 2^m)
// space: O(2^m)
// expect: WA
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        if (desiredTotal <= maxChoosableInteger) return true;
        // The division rounds down before the product: for m = 3 this gives 4, not 6.
        if (maxChoosableInteger / 2 * (maxChoosableInteger + 1) < desiredTotal) return false;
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
