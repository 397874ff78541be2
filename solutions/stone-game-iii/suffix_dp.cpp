// idea: The mover's best lead is the stones taken, less the opponent's best lead on the rest.
// time: O(n)
// space: O(n)
class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        const int n = stoneValue.size();
        vector<int> lead(n + 1, 0);
        for (int first = n - 1; first >= 0; --first) {
            lead[first] = INT_MIN;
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
