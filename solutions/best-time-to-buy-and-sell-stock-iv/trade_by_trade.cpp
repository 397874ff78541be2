// idea: From the best profit up to each day, work out the same with one more trade allowed.
// time: O(n * k)
// space: O(n)
class Solution {
public:
    int maxProfit(int k, vector<int>& prices) {
        vector<int> profit(prices.size());
        for (int trade = 0; trade < k; ++trade) {
            int holding = -prices[0];
            for (int day = 1; day < ssize(prices); ++day) {
                // Until the next line replaces it, profit[day] allows one trade fewer.
                holding = max(holding, profit[day] - prices[day]);
                profit[day] = max(profit[day - 1], holding + prices[day]);
            }
        }
        return profit.back();
    }
};
