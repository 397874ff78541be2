// idea: Mistake: joins the leaves into a string with no separator, so 1, 23 equals 12, 3.
// time: O(n + m)
// space: O(n + m)
// expect: WA
class Solution {
public:
    bool leafSimilar(TreeNode* root1, TreeNode* root2) {
        string first;
        string second;
        collect(root1, first);
        collect(root2, second);
        return first == second;
    }

private:
    static void collect(TreeNode* node, string& leaves) {
        if (node == nullptr) return;
        if (node->left == nullptr && node->right == nullptr) leaves += to_string(node->val);
        collect(node->left, leaves);
        collect(node->right, leaves);
    }
};
