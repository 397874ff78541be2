// idea: Mistake: rounds the needed strength down, which lets in a potion that falls just short.
// time: O((n + m) log m)
// space: O(1), besides the answer
// expect: WA
class Solution {
public:
    vector<int> successfulPairs(vector<int>& spells, vector<int>& potions, long long success) {
        ranges::sort(potions);
        vector<int> counts;
        counts.reserve(spells.size());
        for (const int spell : spells) {
            const long long needed = success / spell;
            counts.push_back(potions.end() - lower_bound(potions.begin(), potions.end(), needed));
        }
        return counts;
    }
};
