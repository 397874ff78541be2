// idea: Sell whenever it pays, but let a higher price later extend that sale at no further fee.
// time: O(n)
// space: O(1)
class Solution {
public:
    int maxProfit(vector<int>& prices, int fee) {
        int profit = 0;
        int breakEven = prices[0] + fee;  // A sale above this price gains.
        for (const int price : prices) {
            if (price > breakEven) {
                profit += price - breakEven;
                breakEven = price;  // The fee for this trade is paid.
            } else {
                breakEven = min(breakEven, price + fee);
            }
        }
        return profit;
    }
};
