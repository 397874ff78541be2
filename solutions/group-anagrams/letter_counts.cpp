// idea: Anagrams use each letter equally often, so the 26 counts name the group.
// time: O(n * k + n log n)
// space: O(n * k)
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        map<array<int, 26>, vector<string>> wordsWith;
        for (const string& word : strs) {
            array<int, 26> counts{};
            for (const char letter : word) ++counts[letter - 'a'];
            wordsWith[counts].push_back(word);
        }
        vector<vector<string>> groups;
        groups.reserve(wordsWith.size());
        for (auto& [counts, words] : wordsWith) groups.push_back(std::move(words));
        return groups;
    }
};
