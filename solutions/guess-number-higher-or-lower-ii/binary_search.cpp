// idea: Mistake: always guesses the middle, which makes the fewest guesses but not the cheapest.
// time: O(n)
// space: O(log n)
// expect: WA
class Solution {
public:
    int getMoneyAmount(int n) { return cost(1, n); }

private:
    int cost(int low, int high) {
        if (low >= high) return 0;
        // Guesses in the upper half cost more, so the best split usually lies above the middle.
        const int guess = (low + high) / 2;
        return guess + max(cost(low, guess - 1), cost(guess + 1, high));
    }
};
