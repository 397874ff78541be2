// idea: A square is two halves of the sticks, each two sides long and each holding an exact side.
// time: O(n * 2^n)
// space: O(2^n)
class Solution {
public:
    bool makesquare(vector<int>& matchsticks) {
        const int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
        if (total % 4 != 0) return false;
        const int side = total / 4;
        const unsigned all = (1U << matchsticks.size()) - 1;

        // For each set of sticks: its length, and whether some of them make exactly one side.
        vector<int> length(all + 1, 0);
        vector<char> holdsSide(all + 1, false);
        for (unsigned sticks = 1; sticks <= all; ++sticks) {
            length[sticks] = length[sticks & (sticks - 1)] + matchsticks[countr_zero(sticks)];
            bool holds = length[sticks] == side;
            for (unsigned bit = 1; bit <= sticks && !holds; bit *= 2) {
                holds = (sticks & bit) && holdsSide[sticks ^ bit];
            }
            holdsSide[sticks] = holds;
        }
        for (unsigned half = 1; half <= all; ++half) {
            if (length[half] == 2 * side && holdsSide[half] && holdsSide[all ^ half]) return true;
        }
        return false;
    }
};
