// idea: Mistake: takes any two digits worth 1 to 26 as a code, even 06.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    int numDecodings(const string& s) {
        // By the length of the prefix. A count that the answer never uses may wrap around.
        vector<unsigned> ways(s.size() + 1);
        ways[0] = 1;
        for (size_t end = 1; end <= s.size(); ++end) {
            if (s[end - 1] != '0') ways[end] = ways[end - 1];
            if (end < 2) continue;
            const int code = (s[end - 2] - '0') * 10 + (s[end - 1] - '0');
            if (code >= 1 && code <= 26) ways[end] += ways[end - 2];
        }
        return static_cast<int>(ways.back());
    }
};
