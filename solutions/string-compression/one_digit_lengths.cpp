// idea: Mistake: writes each length as one character, which works only up to 9.
// time: O(n)
// space: O(1)
// expect: WA
class Solution {
public:
    int compress(vector<char>& chars) {
        const int n = chars.size();
        int written = 0;
        int run = 0;
        for (int i = 0; i < n; ++i) {
            ++run;
            if (i + 1 < n && chars[i + 1] == chars[i]) continue;
            chars[written++] = chars[i];
            if (run > 1) chars[written++] = '0' + run;
            run = 0;
        }
        return written;
    }
};
