// idea: Build the nodes in order, giving half of them to the left subtree of each root.
// time: O(n)
// space: O(log n), besides the answer
class Solution {
public:
    TreeNode* sortedArrayToBST(vector<int>& nums) {
        int used = 0;
        return build(nums, used, nums.size());
    }

private:
    // Makes a tree of the next `count` numbers.
    static TreeNode* build(const vector<int>& nums, int& used, int count) {
        if (count == 0) return nullptr;
        TreeNode* left = build(nums, used, count / 2);
        const int value = nums[used++];
        TreeNode* right = build(nums, used, count - count / 2 - 1);
        return new TreeNode(value, left, right);
    }
};
