// idea: x^n is the square of x^(n/2), with one more factor of x or 1/x when n is odd.
// time: O(log n)
// space: O(log n)
class Solution {
    public double myPow(double x, int n) {
        if (n == 0) return 1;
        // The division rounds toward zero, so n is never negated.
        double half = myPow(x, n / 2);
        if (n % 2 == 0) return half * half;
        return n > 0 ? half * half * x : half * half / x;
    }
}
