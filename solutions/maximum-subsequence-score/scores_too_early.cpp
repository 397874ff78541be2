// idea: Mistake: also scores the first choices, which have fewer than k positions.
// time: O(n log n)
// space: O(n)
// expect: WA
class Solution {
public:
    long long maxScore(vector<int>& nums1, vector<int>& nums2, int k) {
        vector<pair<int, int>> pairs(nums1.size());
        for (size_t i = 0; i < nums1.size(); ++i) pairs[i] = {nums2[i], nums1[i]};
        sort(pairs.rbegin(), pairs.rend());

        priority_queue<int, vector<int>, greater<>> chosen;
        long long sum = 0;
        long long best = 0;
        for (const auto& [factor, value] : pairs) {
            chosen.push(value);
            sum += value;
            if (ssize(chosen) > k) {
                sum -= chosen.top();
                chosen.pop();
            }
            best = max(best, sum * factor);
        }
        return best;
    }
};
