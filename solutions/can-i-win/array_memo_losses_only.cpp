// idea: Remember only the lost positions. Still right, but each visit to a won one searches again.
// time: O(m^2 * 2^m)
// space: O(2^m)
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        if (desiredTotal <= maxChoosableInteger) return true;
        if (maxChoosableInteger * (maxChoosableInteger + 1) / 2 < desiredTotal) return false;
        largest = maxChoosableInteger;
        target = desiredTotal;
        lost.assign(1 << largest, false);
        return wins(0, 0);
    }

private:
    int largest = 0;
    int target = 0;
    vector<char> lost;

    bool wins(int used, int curSum) {
        if (lost[used]) return false;
        for (int number = 1; number <= largest; ++number) {
            const int bit = 1 << (number - 1);
            if (used & bit) continue;
            if (curSum + number >= target || !wins(used | bit, curSum + number)) return true;
        }
        lost[used] = true;
        return false;
    }
};
