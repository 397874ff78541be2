// idea: Reverse the whole string. Then move each word up to the one before, and turn it back.
// time: O(n)
// space: O(1)
class Solution {
public:
    string reverseWords(string s) {
        ranges::reverse(s);
        int write = 0;
        for (int read = 0; read < ssize(s); ++read) {
            if (s[read] == ' ') continue;
            if (write > 0) s[write++] = ' ';
            const int start = write;
            while (read < ssize(s) && s[read] != ' ') s[write++] = s[read++];
            reverse(s.begin() + start, s.begin() + write);
        }
        s.resize(write);
        return s;
    }
};
