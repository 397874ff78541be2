// idea: Anagrams become the same word when their letters are sorted, so that word names the group.
// time: O(n * k log k)
// space: O(n * k)
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, size_t> groupOf;
        vector<vector<string>> groups;
        for (const string& word : strs) {
            string key = word;
            sort(key.begin(), key.end());
            const auto [entry, isNew] = groupOf.try_emplace(key, groups.size());
            if (isNew) groups.emplace_back();
            groups[entry->second].push_back(word);
        }
        return groups;
    }
};
