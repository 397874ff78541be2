// idea: A child needs to start with at least the largest count less the extra candies.
// time: O(n)
// space: O(1), besides the answer
class Solution {
public:
    vector<bool> kidsWithCandies(vector<int>& candies, int extraCandies) {
        const int needed = *max_element(candies.begin(), candies.end()) - extraCandies;
        vector<bool> canLead;
        canLead.reserve(candies.size());
        for (const int count : candies) canLead.push_back(count >= needed);
        return canLead;
    }
};
