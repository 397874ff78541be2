// idea: Follow Euclid's algorithm: keep cutting the shorter string off the front of the longer.
// time: O(m + n)
// space: O(1), besides the answer
class Solution {
public:
    string gcdOfStrings(const string& str1, const string& str2) {
        string_view longer = str1;
        string_view shorter = str2;
        while (true) {
            if (longer.size() < shorter.size()) swap(longer, shorter);
            if (shorter.empty()) return string(longer);
            if (!longer.starts_with(shorter)) return "";
            longer.remove_prefix(shorter.size());
        }
    }
};
