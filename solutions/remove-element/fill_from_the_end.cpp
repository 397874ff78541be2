// idea: Order is free, so overwrite each unwanted number with the last one, and look again.
// time: O(n)
// space: O(1)
class Solution {
public:
    int removeElement(vector<int>& nums, int val) {
        int length = ssize(nums);
        int i = 0;
        while (i < length) {
            if (nums[i] == val) {
                nums[i] = nums[--length];
            } else {
                ++i;
            }
        }
        return length;
    }
};
