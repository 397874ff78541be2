// idea: Mistake: tests for an odd exponent with n % 2 == 1, which no negative n passes.
// time: O(log n)
// space: O(1)
// expect: WA
class Solution {
public:
    double myPow(double x, int n) {
        if (n < 0) x = 1 / x;
        double power = 1;
        for (; n != 0; n /= 2) {
            if (n % 2 == 1) power *= x;  // In C++, -3 % 2 is -1.
            x *= x;
        }
        return power;
    }
};
