// idea: Mistake: adds the two ends of the range, whose sum can exceed INT_MAX.
// time: O(log n)
// space: O(1)
// expect: RE
class Solution {
public:
    int guessNumber(int n) {
        int low = 1;
        int high = n;
        while (low < high) {
            const int middle = (low + high) / 2;  // Overflows.
            if (guess(middle) == 1) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
};
