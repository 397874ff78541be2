// idea: Mistake: cuts off the next larger node as if it were a leaf, and loses its right subtree.
// time: O(h), for a tree of height h
// space: O(h)
// expect: WA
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
        if (root->right == nullptr) return root->left;
        if (root->left == nullptr) return root->right;
        TreeNode** link = &root->right;
        while ((*link)->left != nullptr) link = &(*link)->left;
        root->val = (*link)->val;
        *link = nullptr;  // It may have a right child.
        return root;
    }
};
