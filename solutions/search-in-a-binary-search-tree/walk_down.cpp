// idea: One comparison at each node shows which side can hold the value.
// time: O(h), for a tree of height h
// space: O(1)
class Solution {
public:
    TreeNode* searchBST(TreeNode* root, int val) {
        TreeNode* node = root;
        while (node != nullptr && node->val != val)
            node = val < node->val ? node->left : node->right;
        return node;
    }
};
