// idea: A multiple of four is lost, since the opponent tops up each move to four. All else wins.
// time: O(1)
// space: O(1)
class Solution {
public:
    bool canWinNim(int n) { return n % 4 != 0; }
};
