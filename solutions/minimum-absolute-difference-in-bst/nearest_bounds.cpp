// idea: Compare each node with its nearest smaller and larger ancestors, passed down as bounds.
// time: O(n)
// space: O(h)
class Solution {
public:
    int getMinimumDifference(TreeNode* root) { return closest(root, nullptr, nullptr); }

private:
    static int closest(const TreeNode* node, const TreeNode* smaller, const TreeNode* larger) {
        if (!node) return INT_MAX;
        int gap = min(closest(node->left, smaller, node), closest(node->right, node, larger));
        if (smaller) gap = min(gap, node->val - smaller->val);
        if (larger) gap = min(gap, larger->val - node->val);
        return gap;
    }
};
