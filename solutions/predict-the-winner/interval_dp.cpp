// idea: The mover's best lead on a stretch is an end, less the opponent's best lead on the rest.
// time: O(n^2)
// space: O(n)
class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        const int n = nums.size();
        // lead[first] belongs to the stretch of the current length that starts at `first`.
        vector<int> lead = nums;
        for (int length = 2; length <= n; ++length) {
            for (int first = 0; first + length <= n; ++first) {
                const int last = first + length - 1;
                lead[first] = max(nums[first] - lead[first + 1], nums[last] - lead[first]);
            }
        }
        return lead[0] >= 0;
    }
};
