// idea: Move each number out of the right sum, compare the sums, and add it to the left sum.
// time: O(n)
// space: O(1)
class Solution {
public:
    int pivotIndex(vector<int>& nums) {
        int left = 0;
        int right = accumulate(nums.begin(), nums.end(), 0);
        for (int i = 0; i < ssize(nums); ++i) {
            right -= nums[i];
            if (left == right) return i;
            left += nums[i];
        }
        return -1;
    }
};
