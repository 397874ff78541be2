// idea: Mistake: fills both groups without a check for overlap, so a worker can be hired twice.
// time: O((k + candidates) log candidates)
// space: O(candidates)
// expect: WA
class Solution {
public:
    long long totalCost(vector<int>& costs, int k, int candidates) {
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> inSight;
        int left = 0;
        int right = ssize(costs) - 1;
        for (; left < candidates; ++left) inSight.emplace(costs[left], left);
        for (int seen = 0; seen < candidates; ++seen, --right) {
            inSight.emplace(costs[right], right);
        }
        long long total = 0;
        for (int hired = 0; hired < k; ++hired) {
            const auto [cost, place] = inSight.top();
            inSight.pop();
            total += cost;
            if (left > right) continue;
            const int next = place < left ? left++ : right--;
            inSight.emplace(costs[next], next);
        }
        return total;
    }
};
