// idea: For each day, add the best trade up to that day to the best trade from that day on.
// time: O(n)
// space: O(n)
class Solution {
public:
    int maxProfit(vector<int>& prices) {
        const int n = prices.size();
        vector<int> bestFrom(n + 1);
        int highest = 0;
        for (int day = n - 1; day >= 0; --day) {
            highest = max(highest, prices[day]);
            bestFrom[day] = max(bestFrom[day + 1], highest - prices[day]);
        }
        int best = 0;
        int lowest = prices[0];
        for (int day = 0; day < n; ++day) {
            lowest = min(lowest, prices[day]);
            best = max(best, prices[day] - lowest + bestFrom[day]);
        }
        return best;
    }
};
