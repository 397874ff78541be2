// idea: A pair enters the heap only when the pair before it has been taken.
// time: O(k log k)
// space: O(k)
class Solution {
public:
    vector<vector<int>> kSmallestPairs(vector<int>& nums1, vector<int>& nums2, int k) {
        using Candidate = tuple<int, int, int>;  // A sum, and its two positions.
        priority_queue<Candidate, vector<Candidate>, greater<>> candidates;
        const auto offer = [&](int i, int j) {
            if (i < ssize(nums1) && j < ssize(nums2)) candidates.emplace(nums1[i] + nums2[j], i, j);
        };
        offer(0, 0);
        vector<vector<int>> pairs;
        while (ssize(pairs) < k) {
            const auto [sum, i, j] = candidates.top();
            candidates.pop();
            pairs.push_back({nums1[i], nums2[j]});
            offer(i, j + 1);
            // Only the first pair of a row opens the next row, so none is offered twice.
            if (j == 0) offer(i + 1, 0);
        }
        return pairs;
    }
};
