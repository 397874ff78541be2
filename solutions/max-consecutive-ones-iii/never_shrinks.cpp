// idea: Only a longer window matters, so one with too many zeros slides on without shrinking.
// time: O(n)
// space: O(1)
class Solution {
public:
    int longestOnes(vector<int>& nums, int k) {
        int left = 0;
        int zeros = 0;
        for (const int number : nums) {
            if (number == 0) ++zeros;
            if (zeros <= k) continue;
            if (nums[left] == 0) --zeros;
            ++left;
        }
        return ssize(nums) - left;
    }
};
