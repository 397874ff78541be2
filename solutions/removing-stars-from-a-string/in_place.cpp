// idea: Use the front of the string as a stack of the letters that are still there.
// time: O(n)
// space: O(1)
class Solution {
public:
    string removeStars(string s) {
        int kept = 0;
        for (const char character : s) {
            if (character == '*') {
                --kept;
            } else {
                s[kept++] = character;
            }
        }
        s.resize(kept);
        return s;
    }
};
