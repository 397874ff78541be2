// idea: The words must use the same letters, and have the same counts in some order.
// time: O(n)
// space: O(1)
class Solution {
public:
    bool closeStrings(const string& word1, const string& word2) {
        array<int, 26> first{};
        array<int, 26> second{};
        for (const char letter : word1) ++first[letter - 'a'];
        for (const char letter : word2) ++second[letter - 'a'];
        for (int letter = 0; letter < 26; ++letter) {
            if ((first[letter] == 0) != (second[letter] == 0)) return false;
        }
        return is_permutation(first.begin(), first.end(), second.begin());
    }
};
