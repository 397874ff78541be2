// idea: For each letter of s, jump to its next copy in t.
// time: O(n + m)
// space: O(1)
class Solution {
public:
    bool isSubsequence(const string& s, const string& t) {
        size_t from = 0;
        for (const char letter : s) {
            const size_t place = t.find(letter, from);
            if (place == string::npos) return false;
            from = place + 1;
        }
        return true;
    }
};
