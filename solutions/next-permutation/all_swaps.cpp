// idea: Try every swap that raises a position, sort what follows it, and keep the least result.
// time: O(n^3 log n)
// space: O(n)
class Solution {
public:
    void nextPermutation(vector<int>& nums) {
        vector<int> best;
        for (size_t raised = 0; raised < nums.size(); ++raised) {
            for (size_t other = raised + 1; other < nums.size(); ++other) {
                if (nums[other] <= nums[raised]) continue;
                vector<int> candidate = nums;
                swap(candidate[raised], candidate[other]);
                sort(candidate.begin() + raised + 1, candidate.end());
                if (best.empty() || candidate < best) best = candidate;
            }
        }
        if (best.empty()) {
            sort(nums.begin(), nums.end());
        } else {
            nums = best;
        }
    }
};
