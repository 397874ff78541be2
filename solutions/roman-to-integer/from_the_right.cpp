// idea: Read backward, and subtract each letter that is worth less than the one read before.
// time: O(n)
// space: O(1)
class Solution {
public:
    int romanToInt(const string& s) {
        static const map<char, int> values = {{'I', 1},   {'V', 5},   {'X', 10},  {'L', 50},
                                              {'C', 100}, {'D', 500}, {'M', 1000}};
        int total = 0;
        int following = 0;
        for (int i = ssize(s) - 1; i >= 0; --i) {
            const int value = values.at(s[i]);
            total += value < following ? -value : value;
            following = value;
        }
        return total;
    }
};
