// idea: Mistake: files a state under 10 * i + j, which is not unique once j can reach 10.
// time: O(m * n)
// space: O(m * n)
// expect: WA
class Solution {
public:
    bool isMatch(const string& s, const string& p) { return matches(s, p, 0, 0); }

private:
    unordered_set<size_t> failed;

    bool matches(const string& s, const string& p, size_t i, size_t j) {
        if (j == p.size()) return i == s.size();
        if (failed.contains(10 * i + j)) return false;
        const bool fits = i < s.size() && (p[j] == '.' || p[j] == s[i]);
        const bool isStarred = j + 1 < p.size() && p[j + 1] == '*';
        if (isStarred && matches(s, p, i, j + 2)) return true;
        if (fits && matches(s, p, i + 1, isStarred ? j : j + 1)) return true;
        failed.insert(10 * i + j);
        return false;
    }
};
