// idea: Mistake: adds a coin to a sum before comparing, though a coin can be as large as INT_MAX.
// time: O(n * amount)
// space: O(amount)
// expect: RE
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        const int impossible = amount + 1;
        vector<int> fewest(amount + 1, impossible);
        fewest[0] = 0;
        for (int sum = 0; sum < amount; ++sum) {
            for (const int coin : coins) {
                const int next = sum + coin;  // Overflows.
                if (next <= amount) fewest[next] = min(fewest[next], fewest[sum] + 1);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
};
