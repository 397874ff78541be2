// idea: Fill each line greedily. Each gap takes its share of the spaces left, rounded up.
// time: O(lines * width)
// space: O(width)
class Solution {
public:
    vector<string> fullJustify(vector<string>& words, int maxWidth) {
        vector<string> lines;
        for (int begin = 0, end = 0; begin < ssize(words); begin = end) {
            int spaces = maxWidth;
            while (end < ssize(words) && spaces - ssize(words[end]) >= end - begin) {
                spaces -= ssize(words[end++]);
            }
            string line = words[begin];
            for (int i = begin + 1; i < end; ++i) {
                const int gaps = end - i;
                const int width = end == ssize(words) ? 1 : (spaces + gaps - 1) / gaps;
                line += string(width, ' ') + words[i];
                spaces -= width;
            }
            line.resize(maxWidth, ' ');
            lines.push_back(line);
        }
        return lines;
    }
};
