// idea: Mistake: stops where it cannot go on, and returns that node even if its value differs.
// time: O(h), for a tree of height h
// space: O(1)
// expect: WA
class Solution {
public:
    TreeNode* searchBST(TreeNode* root, int val) {
        TreeNode* node = root;
        while (node->val != val) {
            TreeNode* next = val < node->val ? node->left : node->right;
            if (next == nullptr) break;
            node = next;
        }
        return node;
    }
};
