// idea: Count the copies of the current value, and write only the first two.
// time: O(n)
// space: O(1)
class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        int kept = 1;
        int copies = 1;
        for (int i = 1; i < ssize(nums); ++i) {
            copies = nums[i] == nums[kept - 1] ? copies + 1 : 1;
            if (copies <= 2) nums[kept++] = nums[i];
        }
        return kept;
    }
};
