// idea: Mistake: uses INT_MIN and INT_MAX for "no bound", though a node may hold either.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    bool isValidBST(TreeNode* root) { return liesBetween(root, INT_MIN, INT_MAX); }

private:
    bool liesBetween(const TreeNode* node, int low, int high) {
        if (node == nullptr) return true;
        if (node->val <= low || node->val >= high) return false;
        return liesBetween(node->left, low, node->val) && liesBetween(node->right, node->val, high);
    }
};
