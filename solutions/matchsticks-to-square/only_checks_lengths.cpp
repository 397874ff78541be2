// idea: Mistake: checks only that the total divides by four and that no stick outgrows a side.
// time: O(n)
// space: O(1)
// expect: WA
class Solution {
public:
    bool makesquare(vector<int>& matchsticks) {
        const int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
        // Both are needed, but they are not enough: [2,2,2,3,3] passes, and makes no square.
        return total % 4 == 0 && *max_element(matchsticks.begin(), matchsticks.end()) <= total / 4;
    }
};
