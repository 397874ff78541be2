// idea: Mistake: takes the period to be the largest move, 3, where it is one more.
// time: O(1)
// space: O(1)
// expect: WA
class Solution {
public:
    bool canWinNim(int n) { return n % 3 != 0; }
};
