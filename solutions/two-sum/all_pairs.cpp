// idea: Try every pair of positions.
// time: O(n^2)
// space: O(1)
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        const int n = nums.size();
        for (int first = 0; first < n; ++first) {
            for (int second = first + 1; second < n; ++second) {
                if (nums[first] + nums[second] == target) return {first, second};
            }
        }
        return {};
    }
};
