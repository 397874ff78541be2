// idea: From each start, go on while the next number is one higher.
// time: O(n)
// space: O(1)
class Solution {
public:
    vector<string> summaryRanges(vector<int>& nums) {
        vector<string> runs;
        for (size_t last = 0; last < nums.size(); ++last) {
            const size_t first = last;
            // Adding 1 is safe, as a larger number follows. A difference could overflow.
            while (last + 1 < nums.size() && nums[last] + 1 == nums[last + 1]) ++last;
            runs.push_back(to_string(nums[first]));
            if (last > first) runs.back() += "->" + to_string(nums[last]);
        }
        return runs;
    }
};
