// idea: Mistake: compares a node with its children, but not with the nodes further down.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    bool isValidBST(TreeNode* root) {
        if (root == nullptr) return true;
        // The left child's right child must also be less than this node.
        if (root->left != nullptr && root->left->val >= root->val) return false;
        if (root->right != nullptr && root->right->val <= root->val) return false;
        return isValidBST(root->left) && isValidBST(root->right);
    }
};
