// idea: Read letters and groups in turn, and let a recursive call decode the inside of a group.
// time: O(depth * output)
// space: O(output)
class Solution {
public:
    string decodeString(const string& s) {
        size_t at = 0;
        return readText(s, at);
    }

private:
    // Reads up to the closing bracket of the current level, or to the end.
    static string readText(const string& s, size_t& at) {
        string text;
        while (at < s.size() && s[at] != ']') {
            if (!isdigit(s[at])) {
                text += s[at++];
                continue;
            }
            int count = 0;
            while (isdigit(s[at])) count = count * 10 + (s[at++] - '0');
            ++at;  // Skip '['.
            const string part = readText(s, at);
            ++at;  // Skip ']'.
            for (int copy = 0; copy < count; ++copy) text += part;
        }
        return text;
    }
};
