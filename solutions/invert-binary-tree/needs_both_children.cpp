// idea: Mistake: stops at a node that lacks either child, as if there were nothing to swap.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        // An only child changes sides too.
        if (root == nullptr || root->left == nullptr || root->right == nullptr) return root;
        swap(root->left, root->right);
        invertTree(root->left);
        invertTree(root->right);
        return root;
    }
};
