// idea: Keep the side of the largest square that ends at each cell, for one row at a time.
// time: O(m * n)
// space: O(n)
class Solution {
public:
    int maximalSquare(vector<vector<char>>& matrix) {
        vector<int> sides(matrix[0].size() + 1);
        int longest = 0;
        for (const vector<char>& row : matrix) {
            int aboveLeft = 0;
            for (int column = 1; column <= ssize(row); ++column) {
                const int above = sides[column];
                const int smallest = min({above, aboveLeft, sides[column - 1]});
                sides[column] = row[column - 1] == '1' ? smallest + 1 : 0;
                longest = max(longest, sides[column]);
                aboveLeft = above;
            }
        }
        return longest * longest;
    }
};
