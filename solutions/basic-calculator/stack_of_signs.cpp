// idea: Multiply the brackets out: a stack holds the sign that applies inside each open one.
// time: O(n)
// space: O(n)
class Solution {
public:
    int calculate(const string& s) {
        vector<int> bracket_signs = {1};
        int sign = 1;
        long long total = 0;
        long long number = 0;
        for (const char character : s) {
            if (isdigit(character)) {
                number = 10 * number + (character - '0');
                continue;
            }
            total += sign * number;
            number = 0;
            if (character == '+') sign = bracket_signs.back();
            if (character == '-') sign = -bracket_signs.back();
            if (character == '(') bracket_signs.push_back(sign);
            if (character == ')') bracket_signs.pop_back();
        }
        return total + sign * number;
    }
};
