// idea: Keep the attacked squares of the next row as bits. Diagonal attacks shift with each row.
// time: O(n!)
// space: O(n)
class Solution {
public:
    int totalNQueens(int n) { return countWays((1 << n) - 1, 0, 0, 0); }

private:
    static int countWays(int wholeRow, int columns, int leftward, int rightward) {
        if (columns == wholeRow) return 1;
        int ways = 0;
        int safe = wholeRow & ~(columns | leftward | rightward);
        while (safe != 0) {
            const int queen = safe & -safe;  // The lowest set bit.
            safe -= queen;
            ways += countWays(wholeRow, columns | queen, (leftward | queen) << 1,
                              (rightward | queen) >> 1);
        }
        return ways;
    }
};
