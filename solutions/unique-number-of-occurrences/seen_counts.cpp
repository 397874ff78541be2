// idea: Count each value, and stop at the first count that was seen before.
// time: O(n)
// space: O(n)
class Solution {
public:
    bool uniqueOccurrences(vector<int>& arr) {
        unordered_map<int, int> counts;
        for (const int value : arr) ++counts[value];
        vector<bool> seen(arr.size() + 1);
        for (const auto& [value, count] : counts) {
            if (seen[count]) return false;
            seen[count] = true;
        }
        return true;
    }
};
