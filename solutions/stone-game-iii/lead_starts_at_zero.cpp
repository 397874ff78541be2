// idea: Mistake: starts each maximum at 0, as if a player with only bad moves could stop the game.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        const int n = stoneValue.size();
        vector<int> lead(n + 1, 0);
        for (int first = n - 1; first >= 0; --first) {
            // The best lead can be negative, so lead[first] should start below every candidate.
            int points = 0;
            for (int next = first + 1; next <= min(first + 3, n); ++next) {
                points += stoneValue[next - 1];
                lead[first] = max(lead[first], points - lead[next]);
            }
        }
        if (lead[0] == 0) return "Tie";
        return lead[0] > 0 ? "Alice" : "Bob";
    }
};
