// idea: Halve the range around the first number that is not too low.
// time: O(log n)
// space: O(1)
class Solution {
public:
    int guessNumber(int n) {
        int low = 1;
        int high = n;
        while (low < high) {
            const int middle = low + (high - low) / 2;  // low + high may not fit in an int.
            if (guess(middle) == 1) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
};
