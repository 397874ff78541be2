// idea: The half that holds the higher of two middle neighbours also holds a peak.
// time: O(log n)
// space: O(1)
class Solution {
public:
    int findPeakElement(vector<int>& nums) {
        int low = 0;
        int high = ssize(nums) - 1;
        while (low < high) {
            const int middle = low + (high - low) / 2;
            if (nums[middle] < nums[middle + 1]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
};
