// idea: In sorted order, a run of more than half the numbers must cover the middle.
// time: O(n)
// space: O(1)
class Solution {
public:
    int majorityElement(vector<int>& nums) {
        const auto middle = nums.begin() + ssize(nums) / 2;
        nth_element(nums.begin(), middle, nums.end());
        return *middle;
    }
};
