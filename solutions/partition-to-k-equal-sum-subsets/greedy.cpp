// idea: Mistake: puts each number, largest first, into the lightest group, and never looks back.
// time: O(n^2)
// space: O(k)
// expect: WA
class Solution {
public:
    bool canPartitionKSubsets(vector<int>& nums, int k) {
        sort(nums.rbegin(), nums.rend());
        vector<int> sums(k, 0);
        // This parts the threes of [3,3,2,2,2], which belong together.
        for (const int number : nums) *min_element(sums.begin(), sums.end()) += number;
        return count(sums.begin(), sums.end(), sums[0]) == k;
    }
};
