// idea: A gap of g empty plots between two flowers has room for (g - 1) / 2 more.
// time: O(n)
// space: O(1)
class Solution {
public:
    bool canPlaceFlowers(vector<int>& flowerbed, int n) {
        int room = 0;
        int gap = 1;  // Each end of the bed acts like one more empty plot.
        for (const int plot : flowerbed) {
            if (plot == 0) {
                ++gap;
            } else {
                room += (gap - 1) / 2;
                gap = 0;
            }
        }
        return room + gap / 2 >= n;
    }
};
