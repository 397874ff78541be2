// idea: A bitmask of used numbers is a small integer, so it can index an array of outcomes.
// time: O(m * 2^m)
// space: O(2^m)
class Solution {
    private static final byte UNKNOWN = 0;
    private static final byte WIN = 1;
    private static final byte LOSS = 2;

    private int largest;
    private int target;
    private byte[] memo;

    public boolean canIWin(int maxChoosableInteger, int desiredTotal) {
        if (desiredTotal <= maxChoosableInteger) return true;
        if (maxChoosableInteger * (maxChoosableInteger + 1) / 2 < desiredTotal) return false;
        largest = maxChoosableInteger;
        target = desiredTotal;
        memo = new byte[1 << largest];
        return wins(0, 0);
    }

    // Whether the player to move wins. `curSum` is the sum of the numbers in `used`.
    private boolean wins(int used, int curSum) {
        if (memo[used] != UNKNOWN) return memo[used] == WIN;
        for (int number = 1; number <= largest; number++) {
            int bit = 1 << (number - 1);
            if ((used & bit) != 0) continue;
            if (curSum + number >= target || !wins(used | bit, curSum + number)) {
                memo[used] = WIN;
                return true;
            }
        }
        memo[used] = LOSS;
        return false;
    }
}
