// idea: Mistake: takes a reply of -1 to mean that the guess is too low.
// time: O(log n)
// space: O(1)
// expect: WA
class Solution {
public:
    int guessNumber(int n) {
        int low = 1;
        int high = n;
        while (low < high) {
            const int middle = low + (high - low) / 2;
            if (guess(middle) == -1) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
};
