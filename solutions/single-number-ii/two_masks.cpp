// idea: Count all bits modulo 3 at once, with masks of those seen once and those seen twice.
// time: O(n)
// space: O(1)
class Solution {
public:
    int singleNumber(vector<int>& nums) {
        int once = 0;
        int twice = 0;
        for (const int number : nums) {
            // A bit moves from neither mask to `once`, then to `twice`, and then to neither again.
            once = (once ^ number) & ~twice;
            twice = (twice ^ number) & ~once;
        }
        return once;
    }
};
