// idea: Measure the current rise and fall. A fall that grows adds a sweet to each child on it.
// time: O(n)
// space: O(1)
class Solution {
public:
    int candy(vector<int>& ratings) {
        int total = 1;
        int previous = 1;  // The sweets of the child before.
        int peak = 1;      // The sweets of the last child who is not on a fall.
        int fall = 0;
        for (int i = 1; i < ssize(ratings); ++i) {
            if (ratings[i] >= ratings[i - 1]) {
                peak = previous = ratings[i] > ratings[i - 1] ? previous + 1 : 1;
                fall = 0;
                total += peak;
            } else {
                previous = 1;
                ++fall;
                // The peak has to grow too, once the fall has caught up with it.
                total += fall >= peak ? fall + 1 : fall;
            }
        }
        return total;
    }
};
