// idea: Mistake: uses trominoes only as a pair three columns wide, with no domino between them.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    int numTilings(int n) {
        constexpr int modulus = 1'000'000'007;
        vector<long long> ways = {1, 1, 2};
        for (int width = 3; width <= n; ++width) {
            ways.push_back((ways[width - 1] + ways[width - 2] + 2 * ways[width - 3]) % modulus);
        }
        return static_cast<int>(ways[n]);
    }
};
