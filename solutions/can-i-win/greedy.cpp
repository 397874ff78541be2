// idea: Mistake: assumes that both players always take the largest number left.
// time: O(m)
// space: O(1)
// expect: WA
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        // A large number can bring the total within the opponent's reach where a small one wins.
        bool firstPlayersTurn = true;
        for (int number = maxChoosableInteger; number >= 1; --number) {
            desiredTotal -= number;
            if (desiredTotal <= 0) return firstPlayersTurn;
            firstPlayersTurn = !firstPlayersTurn;
        }
        return false;
    }
};
