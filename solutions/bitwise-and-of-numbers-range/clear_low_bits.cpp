// idea: Clear the lowest set bit of right until it is no greater than left.
// time: O(log right)
// space: O(1)
class Solution {
public:
    int rangeBitwiseAnd(int left, int right) {
        // While right > left, right - 1 is in the range too, and it lacks that bit.
        while (right > left) right &= right - 1;
        return right;
    }
};
