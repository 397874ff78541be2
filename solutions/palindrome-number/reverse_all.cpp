// idea: Reverse all the digits, in a type that is wide enough for the result.
// time: O(log x)
// space: O(1)
class Solution {
public:
    bool isPalindrome(int x) {
        long long reversed = 0;
        // A negative number skips the loop, and so differs from the result.
        for (int rest = x; rest > 0; rest /= 10) reversed = reversed * 10 + rest % 10;
        return reversed == x;
    }
};
