// idea: Sums are vertices and coins are edges, so the answer is the length of a shortest path.
// time: O(n * amount)
// space: O(amount)
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        vector<int> steps(amount + 1, -1);
        steps[0] = 0;
        queue<int> waiting;
        for (waiting.push(0); !waiting.empty(); waiting.pop()) {
            const int sum = waiting.front();
            for (const int coin : coins) {
                // Compare by subtracting: sum + coin may not fit in an int.
                if (coin > amount - sum || steps[sum + coin] != -1) continue;
                steps[sum + coin] = steps[sum] + 1;
                waiting.push(sum + coin);
            }
        }
        return steps[amount];
    }
};
