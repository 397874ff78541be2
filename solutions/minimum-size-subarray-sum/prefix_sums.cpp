// idea: Prefix sums rise, so binary search finds where each start first reaches the target.
// time: O(n log n)
// space: O(n)
class Solution {
public:
    int minSubArrayLen(int target, vector<int>& nums) {
        vector<long long> sums = {0};
        for (const int number : nums) sums.push_back(sums.back() + number);
        int shortest = 0;
        for (auto start = sums.begin(); start != sums.end(); ++start) {
            const auto end = lower_bound(start, sums.end(), *start + target);
            if (end == sums.end()) break;
            if (shortest == 0 || end - start < shortest) shortest = end - start;
        }
        return shortest;
    }
};
