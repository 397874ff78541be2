// idea: equal_range finds both ends of the run of copies by binary search.
// time: O(log n)
// space: O(1)
class Solution {
public:
    vector<int> searchRange(vector<int>& nums, int target) {
        const auto [first, pastLast] = equal_range(nums.begin(), nums.end(), target);
        if (first == pastLast) return {-1, -1};
        const int start = first - nums.begin();
        const int end = pastLast - nums.begin();
        return {start, end - 1};
    }
};
