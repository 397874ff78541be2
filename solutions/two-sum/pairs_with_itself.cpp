// idea: Mistake: stores a number before looking for its partner, so it can find itself.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        const int n = nums.size();
        unordered_map<int, int> indexOf;
        for (int i = 0; i < n; ++i) {
            indexOf[nums[i]] = i;  // This belongs after the look-up.
            const auto partner = indexOf.find(target - nums[i]);
            if (partner != indexOf.end()) return {partner->second, i};
        }
        return {};
    }
};
