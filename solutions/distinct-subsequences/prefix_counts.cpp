// idea: Each letter of s extends every way to spell a prefix of t that needs that letter next.
// time: O(m * n)
// space: O(n)
class Solution {
public:
    int numDistinct(const string& s, const string& t) {
        constexpr long long tooMany = INT_MAX + 1LL;
        // ways[length] counts the ways to spell that much of t with the letters read so far.
        vector<long long> ways(t.size() + 1, 0);
        ways[0] = 1;
        for (const char letter : s) {
            // Going downward keeps one letter from filling two places.
            for (size_t length = t.size(); length >= 1; --length) {
                if (t[length - 1] != letter) continue;
                // Prefixes that the answer never uses can have vast counts, so cap them.
                ways[length] = min(ways[length] + ways[length - 1], tooMany);
            }
        }
        return ways.back() == tooMany ? -1 : static_cast<int>(ways.back());
    }
};
