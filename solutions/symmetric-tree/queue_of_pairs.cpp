// idea: Keep a queue of the pairs of nodes that have to mirror each other.
// time: O(n)
// space: O(n)
class Solution {
public:
    bool isSymmetric(TreeNode* root) {
        queue<pair<const TreeNode*, const TreeNode*>> pairs;
        pairs.emplace(root->left, root->right);
        while (!pairs.empty()) {
            const auto [left, right] = pairs.front();
            pairs.pop();
            if (!left && !right) continue;
            if (!left || !right || left->val != right->val) return false;
            pairs.emplace(left->left, right->right);
            pairs.emplace(left->right, right->left);
        }
        return true;
    }
};
