// idea: The mover scores all that is left, less the least of the opponent's three possible scores.
// time: O(n)
// space: O(1)
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        // The mover's score once one, two or three more stones are gone.
        int afterOne = 0;
        int afterTwo = 0;
        int afterThree = 0;
        int total = 0;
        for (int first = stoneValue.length - 1; first >= 0; first--) {
            total += stoneValue[first];
            int score = total - Math.min(afterOne, Math.min(afterTwo, afterThree));
            afterThree = afterTwo;
            afterTwo = afterOne;
            afterOne = score;
        }
        int alice = afterOne;
        int bob = total - alice;
        if (alice == bob) return "Tie";
        return alice > bob ? "Alice" : "Bob";
    }
}
