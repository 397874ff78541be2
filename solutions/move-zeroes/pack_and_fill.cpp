// idea: Pack the other numbers at the front, and fill the rest with zeros.
// time: O(n)
// space: O(1)
class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        int kept = 0;
        for (const int number : nums) {
            if (number != 0) nums[kept++] = number;
        }
        fill(nums.begin() + kept, nums.end(), 0);
    }
};
