// idea: Search breadth first. The bank is small, so scan it for genes that are one letter away.
// time: O(bank^2)
// space: O(bank)
class Solution {
public:
    int minMutation(const string& startGene, const string& endGene, vector<string>& bank) {
        vector<bool> reached(bank.size());
        queue<pair<string, int>> waiting;
        for (waiting.emplace(startGene, 0); !waiting.empty(); waiting.pop()) {
            const auto [gene, mutations] = waiting.front();
            if (gene == endGene) return mutations;
            for (size_t next = 0; next < bank.size(); ++next) {
                int differences = 0;
                for (size_t i = 0; i < gene.size(); ++i) differences += gene[i] != bank[next][i];
                if (reached[next] || differences != 1) continue;
                reached[next] = true;
                waiting.emplace(bank[next], mutations + 1);
            }
        }
        return -1;
    }
};
