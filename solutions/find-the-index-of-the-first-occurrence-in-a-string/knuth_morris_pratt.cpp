// idea: After a mismatch, keep the longest start of the needle that still matches.
// time: O(n + m)
// space: O(m)
class Solution {
public:
    int strStr(const string& haystack, const string& needle) {
        // border[i] is the length of the longest proper prefix of needle[0..i] that also ends it.
        vector<int> border(needle.size());
        const auto extend = [&](int matched, char letter) {
            while (matched > 0 && needle[matched] != letter) matched = border[matched - 1];
            return needle[matched] == letter ? matched + 1 : 0;
        };
        for (int i = 1; i < ssize(needle); ++i) border[i] = extend(border[i - 1], needle[i]);
        int matched = 0;
        for (int i = 0; i < ssize(haystack); ++i) {
            matched = extend(matched, haystack[i]);
            if (matched == ssize(needle)) return i + 1 - matched;
        }
        return -1;
    }
};
