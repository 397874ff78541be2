// idea: At each position, both characters must have been seen last at the same place.
// time: O(n)
// space: O(1)
class Solution {
public:
    bool isIsomorphic(const string& s, const string& t) {
        array<int, 128> last_in_s{};  // Places count from 1, so that 0 means never.
        array<int, 128> last_in_t{};
        for (int i = 0; i < ssize(s); ++i) {
            if (last_in_s[s[i]] != last_in_t[t[i]]) return false;
            last_in_s[s[i]] = last_in_t[t[i]] = i + 1;
        }
        return true;
    }
};
