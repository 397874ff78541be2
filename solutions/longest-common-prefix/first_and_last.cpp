// idea: What the first and last strings in dictionary order share, all between them share too.
// time: O(n * length)
// space: O(1)
class Solution {
public:
    string longestCommonPrefix(vector<string>& strs) {
        const auto [first, last] = ranges::minmax_element(strs);
        return string(first->begin(), ranges::mismatch(*first, *last).in1);
    }
};
