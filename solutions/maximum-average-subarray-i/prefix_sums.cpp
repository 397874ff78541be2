// idea: The sum of a stretch is the difference of two prefix sums.
// time: O(n)
// space: O(n)
class Solution {
public:
    double findMaxAverage(vector<int>& nums, int k) {
        vector<int> prefix(nums.size() + 1);
        partial_sum(nums.begin(), nums.end(), prefix.begin() + 1);
        int best = INT_MIN;
        for (int end = k; end <= ssize(nums); ++end)
            best = max(best, prefix[end] - prefix[end - k]);
        return static_cast<double>(best) / k;
    }
};
