// idea: Mistake: starts again at 0 after two steps the same way, though the second one counts.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    int longestZigZag(TreeNode* root) {
        return max(walk(root->left, true, 1), walk(root->right, false, 1));
    }

private:
    static int walk(TreeNode* node, bool wentLeft, int steps) {
        if (node == nullptr) return 0;
        const int left = walk(node->left, true, wentLeft ? 0 : steps + 1);
        const int right = walk(node->right, false, wentLeft ? steps + 1 : 0);
        return max({steps, left, right});
    }
};
