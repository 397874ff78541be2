// idea: Squaring gives x, x^2, x^4 and so on. Multiply those that the bits of the exponent choose.
// time: O(log n)
// space: O(1)
class Solution {
public:
    double myPow(double x, int n) {
        double power = 1;
        // Widen first: the negative of INT_MIN does not fit in an int.
        for (long long bits = abs(static_cast<long long>(n)); bits > 0; bits /= 2) {
            if (bits % 2 == 1) power *= x;
            x *= x;
        }
        return n < 0 ? 1 / power : power;
    }
};
