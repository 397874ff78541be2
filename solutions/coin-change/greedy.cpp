// idea: Mistake: pays with as many of the largest coin as fit, then of the next, and so on.
// time: O(n log n)
// space: O(1)
// expect: WA
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        sort(coins.rbegin(), coins.rend());
        int used = 0;
        // With 1, 3 and 4 this pays 6 as 4 + 1 + 1, and misses 3 + 3.
        for (const int coin : coins) {
            used += amount / coin;
            amount %= coin;
        }
        return amount == 0 ? used : -1;
    }
};
