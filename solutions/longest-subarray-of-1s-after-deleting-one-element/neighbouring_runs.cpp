// idea: Add the run of ones that ends here to the run just before the last zero.
// time: O(n)
// space: O(1)
class Solution {
public:
    int longestSubarray(vector<int>& nums) {
        int best = 0;
        int previousRun = 0;
        int run = 0;
        for (const int number : nums) {
            if (number == 1) {
                ++run;
            } else {
                previousRun = run;
                run = 0;
            }
            best = max(best, previousRun + run);
        }
        // Without a zero to delete, a one has to go.
        return best == ssize(nums) ? best - 1 : best;
    }
};
