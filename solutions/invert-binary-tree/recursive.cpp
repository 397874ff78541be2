// idea: The mirror image of a tree has the mirror images of its subtrees, on opposite sides.
// time: O(n)
// space: O(n)
class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        if (root == nullptr) return nullptr;
        swap(root->left, root->right);
        invertTree(root->left);
        invertTree(root->right);
        return root;
    }
};
