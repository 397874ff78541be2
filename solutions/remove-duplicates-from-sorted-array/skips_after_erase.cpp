// idea: Mistake: steps forward after an erasure, past the number that has just moved into the gap.
// time: O(n^2)
// space: O(1)
// expect: WA
class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        for (size_t i = 1; i < nums.size(); ++i) {
            // Of three equal numbers, two survive.
            if (nums[i] == nums[i - 1]) nums.erase(nums.begin() + i);
        }
        return nums.size();
    }
};
