// idea: Put each array in a sorted set, and walk through both to find what only one has.
// time: O(n log n)
// space: O(n)
class Solution {
public:
    vector<vector<int>> findDifference(vector<int>& nums1, vector<int>& nums2) {
        const set<int> first(nums1.begin(), nums1.end());
        const set<int> second(nums2.begin(), nums2.end());
        vector<vector<int>> only(2);
        ranges::set_difference(first, second, back_inserter(only[0]));
        ranges::set_difference(second, first, back_inserter(only[1]));
        return only;
    }
};
