// idea: Mistake: groups words by which letters they use, and forgets how often.
// time: O(n * k)
// space: O(n * k)
// expect: WA
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<int, vector<string>> wordsWith;
        for (const string& word : strs) {
            int letters = 0;  // One bit a letter cannot tell "a" from "aa".
            for (const char letter : word) letters |= 1 << (letter - 'a');
            wordsWith[letters].push_back(word);
        }
        vector<vector<string>> groups;
        groups.reserve(wordsWith.size());
        for (auto& [letters, words] : wordsWith) groups.push_back(std::move(words));
        return groups;
    }
};
