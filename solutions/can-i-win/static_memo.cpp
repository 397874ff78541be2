// idea: Mistake: the memo is static, so one game's outcomes are still there in the next.
// time: O(m * 2^m)
// space: O(2^m)
// expect: WA
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        if (desiredTotal <= maxChoosableInteger) return true;
        if (maxChoosableInteger * (maxChoosableInteger + 1) / 2 < desiredTotal) return false;
        return wins(maxChoosableInteger, 0, desiredTotal);
    }

private:
    enum class Outcome : char { unknown, win, loss };

    // Right on any input alone. But all calls share one process, and nothing clears this.
    static inline array<Outcome, 1 << 20> memo{};

    bool wins(int largest, int used, int remaining) {
        if (memo[used] != Outcome::unknown) return memo[used] == Outcome::win;
        for (int number = 1; number <= largest; ++number) {
            const int bit = 1 << (number - 1);
            if (used & bit) continue;
            if (number >= remaining || !wins(largest, used | bit, remaining - number)) {
                memo[used] = Outcome::win;
                return true;
            }
        }
        memo[used] = Outcome::loss;
        return false;
    }
};
