// idea: Fill nums1 from its end, where the free room is, with the largest number left.
// time: O(m + n)
// space: O(1)
class Solution {
public:
    void merge(vector<int>& nums1, int m, vector<int>& nums2, int n) {
        int first = m - 1;
        int second = n - 1;
        // Once nums2 is used up, the rest of nums1 is in place already.
        for (int write = m + n - 1; second >= 0; --write) {
            if (first >= 0 && nums1[first] > nums2[second]) {
                nums1[write] = nums1[first--];
            } else {
                nums1[write] = nums2[second--];
            }
        }
    }
};
