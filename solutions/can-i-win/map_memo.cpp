// idea: The used numbers, as a bitmask, fix the whole position, so a map can remember each one.
// time: O(m^2 * 2^m)
// space: O(2^m)
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        if (desiredTotal <= maxChoosableInteger) return true;
        if (maxChoosableInteger * (maxChoosableInteger + 1) / 2 < desiredTotal) return false;
        largest = maxChoosableInteger;
        memo.clear();
        return wins(0, desiredTotal);
    }

private:
    int largest = 0;
    map<int, bool> memo;

    // `remaining` follows from `used`, so it need not be part of the key.
    bool wins(int used, int remaining) {
        if (const auto known = memo.find(used); known != memo.end()) return known->second;
        for (int number = 1; number <= largest; ++number) {
            const int bit = 1 << (number - 1);
            if (used & bit) continue;
            if (number >= remaining || !wins(used | bit, remaining - number)) {
                return memo[used] = true;
            }
        }
        return memo[used] = false;
    }
};
