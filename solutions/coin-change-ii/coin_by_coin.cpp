// idea: Allow one more kind of coin at a time, so each combination is built in one order only.
// time: O(n * amount)
// space: O(amount)
class Solution {
public:
    int change(int amount, vector<int>& coins) {
        constexpr long long tooMany = INT_MAX + 1LL;
        vector<long long> ways(amount + 1, 0);
        ways[0] = 1;
        for (const int coin : coins) {
            // Going upward lets ways[sum - coin] include this coin already.
            for (int sum = coin; sum <= amount; ++sum) {
                // Sums that the answer never uses can have vast counts, so cap them.
                ways[sum] = min(ways[sum] + ways[sum - coin], tooMany);
            }
        }
        return ways[amount] == tooMany ? -1 : static_cast<int>(ways[amount]);
    }
};
