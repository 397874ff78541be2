// idea: Search depth first with a stack of nodes, each with the total of the values above it.
// time: O(n)
// space: O(h)
class Solution {
public:
    bool hasPathSum(TreeNode* root, int targetSum) {
        stack<pair<const TreeNode*, int>> waiting;
        if (root) waiting.emplace(root, 0);
        while (!waiting.empty()) {
            const auto [node, above] = waiting.top();
            waiting.pop();
            const int total = above + node->val;
            if (!node->left && !node->right && total == targetSum) return true;
            if (node->left) waiting.emplace(node->left, total);
            if (node->right) waiting.emplace(node->right, total);
        }
        return false;
    }
};
