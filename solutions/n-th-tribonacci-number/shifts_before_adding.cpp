// idea: Mistake: moves the three terms along before it adds them, so the oldest is lost.
// time: O(n)
// space: O(1)
// expect: WA
class Solution {
public:
    int tribonacci(int n) {
        long long first = 0;
        long long second = 1;
        long long third = 1;
        for (int i = 0; i < n; ++i) {
            first = second;
            second = third;
            third = first + second + third;  // Two of these are new already.
        }
        return static_cast<int>(first);
    }
};
