// idea: For each offset, slide a window of a chain's length, and track which counts are off.
// time: O((n + words) * width)
// space: O(n + words)
class Solution {
public:
    vector<int> findSubstring(const string& s, vector<string>& words) {
        const string_view text = s;
        const int width = ssize(words[0]);
        const int span = width * ssize(words);
        unordered_map<string_view, int> wanted;
        for (const string& word : words) ++wanted[word];
        vector<int> starts;
        for (int offset = 0; offset < width && offset + span <= ssize(text); ++offset) {
            auto missing = wanted;  // A piece that is there too often has a negative count.
            const auto change = [&](int place, int amount) {
                const string_view piece = text.substr(place, width);
                missing[piece] += amount;
                if (missing[piece] == 0) missing.erase(piece);
            };
            for (int end = offset + width; end <= ssize(text); end += width) {
                change(end - width, -1);
                if (end - span > offset) change(end - span - width, 1);
                if (missing.empty()) starts.push_back(end - span);
            }
        }
        return starts;
    }
};
