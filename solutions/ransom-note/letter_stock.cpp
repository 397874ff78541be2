// idea: Count the magazine's letters in an array, and take the note's letters out of it.
// time: O(n + m)
// space: O(1)
class Solution {
public:
    bool canConstruct(const string& ransomNote, const string& magazine) {
        array<int, 26> stock{};
        for (const char letter : magazine) ++stock[letter - 'a'];
        for (const char letter : ransomNote) {
            if (--stock[letter - 'a'] < 0) return false;
        }
        return true;
    }
};
