// idea: Keep the cheapest total down to each cell of the current row.
// time: O(n^2)
// space: O(n)
class Solution {
public:
    int minimumTotal(vector<vector<int>>& triangle) {
        vector<int> totals(triangle.size(), INT_MAX);
        totals[0] = 0;
        for (const vector<int>& row : triangle) {
            // Going right to left reads each total of the row above before replacing it.
            for (int i = ssize(row) - 1; i > 0; --i)
                totals[i] = row[i] + min(totals[i], totals[i - 1]);
            totals[0] += row[0];
        }
        return *min_element(totals.begin(), totals.end());
    }
};
