// idea: Mistake: avoids overflow by counting modulo 10^9 + 7, though the answer can be larger.
// time: O(m * n)
// space: O(n)
// expect: WA
class Solution {
public:
    int numDistinct(const string& s, const string& t) {
        constexpr int modulus = 1'000'000'007;
        vector<int> ways(t.size() + 1, 0);
        ways[0] = 1;
        for (const char letter : s) {
            for (size_t length = t.size(); length >= 1; --length) {
                if (t[length - 1] == letter)
                    ways[length] = (ways[length] + ways[length - 1]) % modulus;
            }
        }
        return ways.back();
    }
};
