// idea: Mistake: does not sort, and trusts a second pass to join what the first left apart.
// time: O(n^2)
// space: O(n)
// expect: WA
class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) { return absorb(absorb(intervals)); }

private:
    // Joins each interval to the first kept one that it meets, which may then meet others.
    static vector<vector<int>> absorb(const vector<vector<int>>& intervals) {
        vector<vector<int>> kept;
        for (const vector<int>& interval : intervals) {
            const auto met = ranges::find_if(kept, [&](const vector<int>& other) {
                return other[0] <= interval[1] && interval[0] <= other[1];
            });
            if (met == kept.end()) {
                kept.push_back(interval);
            } else {
                *met = {min(met->front(), interval[0]), max(met->back(), interval[1])};
            }
        }
        return kept;
    }
};
