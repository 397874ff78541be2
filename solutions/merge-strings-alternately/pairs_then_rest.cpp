// idea: Take letters in pairs while both words have some, and then append what is left.
// time: O(m + n)
// space: O(m + n)
class Solution {
public:
    string mergeAlternately(const string& word1, const string& word2) {
        const size_t shared = min(word1.size(), word2.size());
        string merged;
        for (size_t i = 0; i < shared; ++i) {
            merged += word1[i];
            merged += word2[i];
        }
        return merged + word1.substr(shared) + word2.substr(shared);
    }
};
