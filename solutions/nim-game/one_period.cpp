// idea: Solve the heaps of 0 to 3 stones by the rules alone; from there the outcomes repeat.
// time: O(1)
// space: O(1)
class Solution {
public:
    bool canWinNim(int n) {
        // An outcome depends only on the three before it. Heaps 1 to 3 are won, so 4 is lost as 0
        // is, and the pattern starts again.
        array<bool, 4> wins{};
        for (int heap = 1; heap < 4; ++heap) {
            for (int taken = 1; taken <= heap; ++taken) {
                if (!wins[heap - taken]) wins[heap] = true;
            }
        }
        return wins[n % 4];
    }
};
