// idea: Mistake: assumes distinct numbers, and may swap the pivot with its equal.
// time: O(n)
// space: O(1)
// expect: WA
class Solution {
public:
    void nextPermutation(vector<int>& nums) {
        size_t tail = nums.size() - 1;
        while (tail > 0 && nums[tail - 1] >= nums[tail]) --tail;
        if (tail > 0) {
            size_t larger = nums.size() - 1;
            while (nums[larger] < nums[tail - 1]) --larger;  // Should be <=.
            swap(nums[tail - 1], nums[larger]);
        }
        reverse(nums.begin() + tail, nums.end());
    }
};
