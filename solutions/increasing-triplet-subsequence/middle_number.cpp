// idea: Look for a number with a smaller one before it and a larger one after it.
// time: O(n)
// space: O(n)
class Solution {
public:
    bool increasingTriplet(vector<int>& nums) {
        vector<int> largestFrom = nums;
        for (int i = ssize(nums) - 2; i >= 0; --i)
            largestFrom[i] = max(nums[i], largestFrom[i + 1]);
        int smallest = nums[0];
        for (int i = 1; i < ssize(nums); ++i) {
            if (smallest < nums[i] && nums[i] < largestFrom[i]) return true;
            smallest = min(smallest, nums[i]);
        }
        return false;
    }
};
