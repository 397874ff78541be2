// idea: Mistake: closes a trade as soon as it gains, and pays a new fee if the price rises on.
// time: O(n)
// space: O(1)
// expect: WA
class Solution {
public:
    int maxProfit(vector<int>& prices, int fee) {
        int profit = 0;
        int breakEven = prices[0] + fee;
        for (const int price : prices) {
            if (price > breakEven) {
                profit += price - breakEven;
                breakEven = price + fee;
            } else {
                breakEven = min(breakEven, price + fee);
            }
        }
        return profit;
    }
};
