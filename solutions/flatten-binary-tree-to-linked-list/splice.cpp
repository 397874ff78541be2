// idea: Hang each right subtree on the rightmost node of the left one, and move that over.
// time: O(n)
// space: O(1)
class Solution {
public:
    void flatten(TreeNode* root) {
        for (TreeNode* node = root; node; node = node->right) {
            if (!node->left) continue;
            TreeNode* rightmost = node->left;
            while (rightmost->right) rightmost = rightmost->right;
            rightmost->right = node->right;
            node->right = node->left;
            node->left = nullptr;
        }
    }
};
