// idea: Queue each node with the number above it, and add up the numbers of the leaves.
// time: O(n)
// space: O(n)
class Solution {
public:
    int sumNumbers(TreeNode* root) {
        int total = 0;
        queue<pair<const TreeNode*, int>> waiting;
        waiting.emplace(root, 0);
        for (; !waiting.empty(); waiting.pop()) {
            const auto [node, above] = waiting.front();
            const int number = 10 * above + node->val;
            if (!node->left && !node->right) total += number;
            if (node->left) waiting.emplace(node->left, number);
            if (node->right) waiting.emplace(node->right, number);
        }
        return total;
    }
};
