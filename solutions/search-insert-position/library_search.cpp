// idea: lower_bound finds the first number that is not below the target.
// time: O(log n)
// space: O(1)
class Solution {
public:
    int searchInsert(vector<int>& nums, int target) {
        return lower_bound(nums.begin(), nums.end(), target) - nums.begin();
    }
};
