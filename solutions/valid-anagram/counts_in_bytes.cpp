// idea: Mistake: keeps each count in one byte, so a surplus of 256 looks like none.
// time: O(n + m)
// space: O(1)
// expect: WA
class Solution {
public:
    bool isAnagram(const string& s, const string& t) {
        if (s.size() != t.size()) return false;
        array<unsigned char, 26> surplus{};
        for (const char letter : s) ++surplus[letter - 'a'];
        for (const char letter : t) --surplus[letter - 'a'];
        return ranges::all_of(surplus, [](int count) { return count == 0; });
    }
};
