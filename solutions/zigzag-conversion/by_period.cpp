// idea: The pattern repeats. In each period a row gets one character down, and perhaps one up.
// time: O(n + rows)
// space: O(1)
class Solution {
public:
    string convert(const string& s, int numRows) {
        const int period = max(1, 2 * numRows - 2);
        string result;
        for (int row = 0; row < numRows; ++row) {
            const bool is_inner = row > 0 && row < numRows - 1;
            for (int start = 0; start + row < ssize(s); start += period) {
                result += s[start + row];
                const int upward = start + period - row;
                if (is_inner && upward < ssize(s)) result += s[upward];
            }
        }
        return result;
    }
};
