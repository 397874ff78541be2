// idea: Each letter and its word must have been seen first at the same position.
// time: O(n)
// space: O(n)
class Solution {
public:
    bool wordPattern(const string& pattern, const string& s) {
        unordered_map<char, int> first_of_letter;
        unordered_map<string, int> first_of_word;
        istringstream words(s);
        int place = 0;
        for (string word; words >> word; ++place) {
            if (place == ssize(pattern)) return false;
            first_of_letter.try_emplace(pattern[place], place);
            first_of_word.try_emplace(word, place);
            if (first_of_letter[pattern[place]] != first_of_word[word]) return false;
        }
        return place == ssize(pattern);
    }
};
