// idea: Mistake: assumes that both players take the larger end.
// time: O(n)
// space: O(1)
// expect: WA
class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int first = 0;
        int last = static_cast<int>(nums.size()) - 1;
        int lead = 0;
        for (int sign = 1; first <= last; sign = -sign) {
            // The larger end may uncover a still larger number for the opponent.
            lead += sign * (nums[first] >= nums[last] ? nums[first++] : nums[last--]);
        }
        return lead >= 0;
    }
};
