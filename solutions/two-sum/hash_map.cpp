// idea: Remember where each number was seen, and look up the partner that the next one needs.
// time: O(n)
// space: O(n)
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        const int n = nums.size();
        unordered_map<int, int> indexOf;
        indexOf.reserve(n);
        for (int i = 0; i < n; ++i) {
            const auto partner = indexOf.find(target - nums[i]);
            if (partner != indexOf.end()) return {partner->second, i};
            indexOf[nums[i]] = i;
        }
        return {};
    }
};
