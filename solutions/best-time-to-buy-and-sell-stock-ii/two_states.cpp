// idea: Track the best balance with a share in hand, and the best without one.
// time: O(n)
// space: O(1)
class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int holding = -prices[0];
        int sold = 0;
        for (const int price : prices) {
            sold = max(sold, holding + price);
            holding = max(holding, sold - price);
        }
        return sold;
    }
};
