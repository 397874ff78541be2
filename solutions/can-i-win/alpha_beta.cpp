// idea: Minimax with alpha-beta cut-offs, the largest number first, and a transposition table.
// time: O(m * 2^m)
// space: O(2^m)
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        if (desiredTotal <= maxChoosableInteger) return true;
        if (maxChoosableInteger * (maxChoosableInteger + 1) / 2 < desiredTotal) return false;
        largest = maxChoosableInteger;
        table.assign(1 << largest, unknown);
        return score(0, desiredTotal, loss, win) == win;
    }

private:
    static constexpr int loss = -1;
    static constexpr int unknown = 0;
    static constexpr int win = 1;

    int largest = 0;
    vector<int8_t> table;

    // The score of the player to move, who is sure of `alpha` already and whom the opponent can
    // hold to `beta`. One player's score is the negative of the other's.
    int score(int used, int remaining, int alpha, int beta) {
        if (remaining <= 0) return loss;
        if (table[used] != unknown) return table[used];
        // Large numbers end the game soonest, so they bring the earliest cut-offs.
        for (int number = largest; number >= 1 && alpha < beta; --number) {
            const int bit = 1 << (number - 1);
            if (used & bit) continue;
            alpha = max(alpha, -score(used | bit, remaining - number, -beta, -alpha));
        }
        // A cut-off usually leaves only a bound. Here it means a win, which nothing can beat, so
        // every entry of the table is exact.
        table[used] = static_cast<int8_t>(alpha);
        return alpha;
    }
};
