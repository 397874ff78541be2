// idea: Mistake: makes the exponent positive while it is still an int.
// time: O(log n)
// space: O(1)
// expect: RE
class Solution {
public:
    double myPow(double x, int n) {
        if (n < 0) {
            x = 1 / x;
            n = -n;  // Overflows for -2^31. The answer may come out right, but a sanitizer objects.
        }
        double power = 1;
        for (; n != 0; n /= 2) {
            if (n % 2 != 0) power *= x;
            x *= x;
        }
        return power;
    }
};
