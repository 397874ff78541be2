// idea: Nine numbers have only 512 subsets, so test each, written as the bits of a number.
// time: O(9 * 2^9)
// space: O(k), besides the answer
class Solution {
public:
    vector<vector<int>> combinationSum3(int k, int n) {
        vector<vector<int>> found;
        for (int subset = 0; subset < (1 << 9); ++subset) {
            vector<int> chosen;
            for (int number = 1; number <= 9; ++number) {
                if (subset & (1 << (number - 1))) chosen.push_back(number);
            }
            if (ssize(chosen) == k && accumulate(chosen.begin(), chosen.end(), 0) == n) {
                found.push_back(chosen);
            }
        }
        return found;
    }
};
