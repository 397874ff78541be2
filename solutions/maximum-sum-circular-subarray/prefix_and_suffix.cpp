// idea: The best stretch is an ordinary one, or a suffix joined to the best prefix before it.
// time: O(n)
// space: O(1)
class Solution {
public:
    int maxSubarraySumCircular(vector<int>& nums) {
        int suffix = accumulate(nums.begin(), nums.end(), 0);
        int prefix = 0;
        int bestPrefix = 0;
        int endingHere = 0;
        int best = nums[0];
        for (const int number : nums) {
            endingHere = max(endingHere, 0) + number;
            // The suffix starts at this number, so it is never empty.
            best = max({best, endingHere, suffix + bestPrefix});
            suffix -= number;
            prefix += number;
            bestPrefix = max(bestPrefix, prefix);
        }
        return best;
    }
};
