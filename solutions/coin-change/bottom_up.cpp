// idea: The fewest coins for a sum are one last coin, plus the fewest for what it leaves.
// time: O(n * amount)
// space: O(amount)
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        // More coins than any answer needs, yet small enough to add 1 to.
        const int impossible = amount + 1;
        vector<int> fewest(amount + 1, impossible);
        fewest[0] = 0;
        for (int sum = 1; sum <= amount; ++sum) {
            for (const int coin : coins) {
                if (coin <= sum) fewest[sum] = min(fewest[sum], fewest[sum - coin] + 1);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
};
