// idea: Divide to find the weakest potion that a spell needs, and look it up in the sorted potions.
// time: O((n + m) log m)
// space: O(1), besides the answer
class Solution {
public:
    vector<int> successfulPairs(vector<int>& spells, vector<int>& potions, long long success) {
        ranges::sort(potions);
        vector<int> counts;
        counts.reserve(spells.size());
        for (const int spell : spells) {
            const long long needed = (success + spell - 1) / spell;  // Rounded up.
            counts.push_back(potions.end() - lower_bound(potions.begin(), potions.end(), needed));
        }
        return counts;
    }
};
