// idea: Measure each run, and write its short form over characters that are already read.
// time: O(n)
// space: O(1)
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
            if (run > 1) {
                for (const char digit : to_string(run)) chars[written++] = digit;
            }
            run = 0;
        }
        return written;
    }
};
