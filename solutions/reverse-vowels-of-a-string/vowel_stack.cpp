// idea: Collect the vowels, and hand them back to the vowels' places from last to first.
// time: O(n)
// space: O(n)
class Solution {
public:
    string reverseVowels(string s) {
        string vowels;
        for (const char letter : s) {
            if (isVowel(letter)) vowels += letter;
        }
        for (char& letter : s) {
            if (!isVowel(letter)) continue;
            letter = vowels.back();
            vowels.pop_back();
        }
        return s;
    }

private:
    static bool isVowel(char letter) {
        return string_view("aeiouAEIOU").find(letter) != string_view::npos;
    }
};
