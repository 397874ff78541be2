// idea: The vowels in a stretch are the difference of the counts in two prefixes.
// time: O(n)
// space: O(n)
class Solution {
public:
    int maxVowels(const string& s, int k) {
        const string_view vowels = "aeiou";
        vector<int> vowelsBefore(s.size() + 1);
        int best = 0;
        for (int end = 1; end <= ssize(s); ++end) {
            const bool isVowel = vowels.find(s[end - 1]) != string_view::npos;
            vowelsBefore[end] = vowelsBefore[end - 1] + (isVowel ? 1 : 0);
            if (end >= k) best = max(best, vowelsBefore[end] - vowelsBefore[end - k]);
        }
        return best;
    }
};
