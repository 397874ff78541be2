// idea: Mistake: stays at its node when a letter has no child, so a later letter can match again.
// time: O(L log n + size of the answer), for n names of L letters in all
// space: O(L)
// expect: WA
class Solution {
public:
    vector<vector<string>> suggestedProducts(vector<string>& products, const string& searchWord) {
        ranges::sort(products);
        vector<Prefix> trie(1);
        for (int index = 0; index < ssize(products); ++index) {
            int node = 0;
            for (const char letter : products[index]) {
                if (!trie[node].children.contains(letter)) {
                    trie[node].children[letter] = trie.size();
                    trie.emplace_back();
                }
                node = trie[node].children[letter];
                if (trie[node].firstNames.size() < 3) trie[node].firstNames.push_back(index);
            }
        }

        vector<vector<string>> suggestions(searchWord.size());
        int node = 0;
        for (size_t typed = 0; typed < searchWord.size(); ++typed) {
            if (!trie[node].children.contains(searchWord[typed])) continue;
            node = trie[node].children[searchWord[typed]];
            for (const int index : trie[node].firstNames)
                suggestions[typed].push_back(products[index]);
        }
        return suggestions;
    }

private:
    struct Prefix {
        map<char, int> children;
        vector<int> firstNames;
    };
};
