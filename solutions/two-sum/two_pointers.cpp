// idea: Sort the positions by value, then close in from both ends.
// time: O(n log n)
// space: O(n)
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        vector<int> order(nums.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(), [&](int a, int b) { return nums[a] < nums[b]; });
        size_t low = 0;
        size_t high = order.size() - 1;
        while (low < high) {
            const int sum = nums[order[low]] + nums[order[high]];
            if (sum == target) return {order[low], order[high]};
            if (sum < target) {
                ++low;  // Too small even with the largest number left.
            } else {
                --high;
            }
        }
        return {};
    }
};
