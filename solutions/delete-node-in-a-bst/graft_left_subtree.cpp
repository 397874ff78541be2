// idea: All of the left subtree fits below the smallest node on the right, so hang it there.
// time: O(h), for a tree of height h
// space: O(h)
class Solution {
public:
    TreeNode* deleteNode(TreeNode* root, int key) {
        if (root == nullptr) return nullptr;
        if (key < root->val) {
            root->left = deleteNode(root->left, key);
            return root;
        }
        if (key > root->val) {
            root->right = deleteNode(root->right, key);
            return root;
        }
        // Unlink the node, so that nothing has two parents.
        TreeNode* left = exchange(root->left, nullptr);
        TreeNode* right = exchange(root->right, nullptr);
        if (right == nullptr) return left;
        TreeNode* smallest = right;
        while (smallest->left != nullptr) smallest = smallest->left;
        smallest->left = left;
        return right;
    }
};
