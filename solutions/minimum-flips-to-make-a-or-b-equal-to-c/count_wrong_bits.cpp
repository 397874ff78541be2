// idea: Each wrong place of the OR takes a flip, and a second one if both numbers have a 1 there.
// time: O(1)
// space: O(1)
class Solution {
public:
    int minFlips(int a, int b, int c) {
        const unsigned wrong = (a | b) ^ c;
        return popcount(wrong) + popcount(wrong & a & b);
    }
};
