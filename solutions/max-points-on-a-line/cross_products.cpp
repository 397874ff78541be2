// idea: For each pair of points, count the later ones in line with them, by a cross product.
// time: O(n^3)
// space: O(1)
class Solution {
public:
    int maxPoints(vector<vector<int>>& points) {
        const int n = points.size();
        int best = 1;
        for (int first = 0; first < n; ++first) {
            const int x = points[first][0];
            const int y = points[first][1];
            for (int second = first + 1; second < n; ++second) {
                const int dx = points[second][0] - x;
                const int dy = points[second][1] - y;
                int inLine = 2;
                for (int other = second + 1; other < n; ++other) {
                    if (dx * (points[other][1] - y) == dy * (points[other][0] - x)) ++inLine;
                }
                best = max(best, inLine);
            }
        }
        return best;
    }
};
