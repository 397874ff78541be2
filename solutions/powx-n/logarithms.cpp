// idea: The size of the power is exp(n * log|x|), and the parity of n settles its sign.
// time: O(1)
// space: O(1)
class Solution {
public:
    double myPow(double x, int n) {
        if (x == 0) return 0;  // Zero has no logarithm, and comes only with a positive n.
        const double magnitude = exp(n * log(abs(x)));
        return x < 0 && n % 2 != 0 ? -magnitude : magnitude;
    }
};
