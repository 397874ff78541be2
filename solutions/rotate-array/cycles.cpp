// idea: Carry each number k places on and pick up the one there. This makes gcd(n, k) cycles.
// time: O(n)
// space: O(1)
class Solution {
public:
    void rotate(vector<int>& nums, int k) {
        const int length = ssize(nums);
        const int cycles = gcd(length, k);
        for (int start = 0; start < cycles; ++start) {
            int carried = nums[start];
            int place = start;
            do {
                place = (place + k) % length;
                swap(carried, nums[place]);
            } while (place != start);
        }
    }
};
