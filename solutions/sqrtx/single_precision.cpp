// idea: Mistake: uses a float, which rounds a large number up to the square just above it.
// time: O(1)
// space: O(1)
// expect: WA
class Solution {
public:
    int mySqrt(int x) { return sqrtf(x); }
};
