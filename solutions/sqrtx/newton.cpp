// idea: Newton's method: average a guess that is too high with x divided by that guess.
// time: O(log x)
// space: O(1)
class Solution {
public:
    int mySqrt(int x) {
        long long guess = x;
        while (guess * guess > x) guess = (guess + x / guess) / 2;
        return guess;
    }
};
