// idea: Twos are plentiful, so count the fives: one for each multiple of each power of 5.
// time: O(log n)
// space: O(1)
class Solution {
public:
    int trailingZeroes(int n) {
        int zeros = 0;
        for (int power = 5; power <= n; power *= 5) zeros += n / power;
        return zeros;
    }
};
