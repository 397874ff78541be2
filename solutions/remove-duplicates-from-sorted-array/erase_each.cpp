// idea: Erase each repeat where it stands. Every erasure moves all the numbers behind it.
// time: O(n^2)
// space: O(1)
class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        auto current = nums.begin() + 1;
        while (current != nums.end()) {
            current = *current == *(current - 1) ? nums.erase(current) : current + 1;
        }
        return nums.size();
    }
};
