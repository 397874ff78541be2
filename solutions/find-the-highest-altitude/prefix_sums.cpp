// idea: The altitudes are the prefix sums of the gains, beginning with the empty one.
// time: O(n)
// space: O(n)
class Solution {
public:
    int largestAltitude(vector<int>& gain) {
        vector<int> altitudes(gain.size() + 1);
        partial_sum(gain.begin(), gain.end(), altitudes.begin() + 1);
        return *max_element(altitudes.begin(), altitudes.end());
    }
};
