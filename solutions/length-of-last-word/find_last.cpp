// idea: Find the last letter, and then the last space before it.
// time: O(n)
// space: O(1)
class Solution {
public:
    int lengthOfLastWord(const string& s) {
        const size_t last = s.find_last_not_of(' ');
        const size_t space = s.rfind(' ', last);
        return space == string::npos ? last + 1 : last - space;
    }
};
