// idea: Sort by start, and narrow the part that the current group shares until it is empty.
// time: O(n log n)
// space: O(log n)
class Solution {
public:
    int findMinArrowShots(vector<vector<int>>& points) {
        ranges::sort(points, {}, [](const vector<int>& balloon) { return balloon[0]; });
        int arrows = 1;
        int shared_end = points[0][1];
        for (const vector<int>& balloon : points) {
            if (balloon[0] > shared_end) {
                ++arrows;
                shared_end = balloon[1];
            } else {
                shared_end = min(shared_end, balloon[1]);
            }
        }
        return arrows;
    }
};
