// idea: Mistake: counts one flip for each wrong place, even where both numbers must lose a 1.
// time: O(1)
// space: O(1)
// expect: WA
class Solution {
public:
    int minFlips(int a, int b, int c) {
        const unsigned wrong = (a | b) ^ c;
        return popcount(wrong);
    }
};
