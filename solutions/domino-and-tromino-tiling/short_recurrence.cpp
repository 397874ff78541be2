// idea: Split off the last block that has no straight cut. That sums to 2 f(n - 1) + f(n - 3).
// time: O(n)
// space: O(n)
class Solution {
public:
    int numTilings(int n) {
        constexpr int modulus = 1'000'000'007;
        // One such block has width 1, one has width 2, and two have each greater width. So
        // f(n) = f(n - 1) + f(n - 2) + 2 (f(n - 3) + ... + f(0)). Now subtract the same for n - 1.
        vector<long long> ways = {1, 1, 2};
        for (int width = 3; width <= n; ++width) {
            ways.push_back((2 * ways[width - 1] + ways[width - 3]) % modulus);
        }
        return static_cast<int>(ways[n]);
    }
};
