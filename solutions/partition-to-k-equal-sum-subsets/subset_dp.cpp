// idea: Fill the groups one after another. The set of used numbers fixes how full the open one is.
// time: O(n * 2^n)
// space: O(2^n)
class Solution {
public:
    bool canPartitionKSubsets(vector<int>& nums, int k) {
        const int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % k != 0) return false;
        const int share = total / k;
        const int n = nums.size();

        // filled[used]: the sum in the open group, if the numbers in `used` can be placed at all.
        constexpr int unreachable = -1;
        vector<int> filled(1 << n, unreachable);
        filled[0] = 0;
        for (int used = 0; used < 1 << n; ++used) {
            if (filled[used] == unreachable) continue;
            for (int i = 0; i < n; ++i) {
                const int bit = 1 << i;
                if ((used & bit) || filled[used] + nums[i] > share) continue;
                filled[used | bit] = (filled[used] + nums[i]) % share;
            }
        }
        return filled.back() != unreachable;
    }
};
