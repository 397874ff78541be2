// idea: Try each value of nums2 as the minimum, from the top, with the k best values it allows.
// time: O(n log n)
// space: O(n)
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
            if (ssize(chosen) == k) best = max(best, sum * factor);
        }
        return best;
    }
};
