// idea: Mistake: joins index and target into a key with no separator, so 1, 12 equals 11, 2.
// time: O(n * total)
// space: O(n * total)
// expect: WA
class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) { return count(nums, 0, target); }

private:
    unordered_map<string, int> known;

    int count(const vector<int>& nums, int index, int target) {
        if (index == ssize(nums)) return target == 0 ? 1 : 0;
        const string key = to_string(index) + to_string(target);
        if (known.contains(key)) return known[key];
        const int ways = count(nums, index + 1, target - nums[index]) +
                         count(nums, index + 1, target + nums[index]);
        return known[key] = ways;
    }
};
