// idea: Each step down narrows the open interval in which a subtree's values must lie.
// time: O(n)
// space: O(n)
class Solution {
public:
    // The first bounds are wider than an int, so that they shut out no value.
    bool isValidBST(TreeNode* root) { return liesBetween(root, LLONG_MIN, LLONG_MAX); }

private:
    bool liesBetween(const TreeNode* node, long long low, long long high) {
        if (node == nullptr) return true;
        if (node->val <= low || node->val >= high) return false;
        return liesBetween(node->left, low, node->val) && liesBetween(node->right, node->val, high);
    }
};
