// idea: Raise the number before the falling tail by the least step, then turn the tail around.
// time: O(n)
// space: O(1)
class Solution {
public:
    void nextPermutation(vector<int>& nums) {
        // A tail that never rises is already in its last order.
        size_t tail = nums.size() - 1;
        while (tail > 0 && nums[tail - 1] >= nums[tail]) --tail;
        if (tail > 0) {
            size_t larger = nums.size() - 1;
            while (nums[larger] <= nums[tail - 1]) --larger;
            swap(nums[tail - 1], nums[larger]);
        }
        reverse(nums.begin() + tail, nums.end());
    }
};
