// idea: A depth-first walk that goes left first meets the leaves from left to right.
// time: O(n + m)
// space: O(n + m)
class Solution {
public:
    bool leafSimilar(TreeNode* root1, TreeNode* root2) {
        vector<int> first;
        vector<int> second;
        collect(root1, first);
        collect(root2, second);
        return first == second;
    }

private:
    static void collect(TreeNode* node, vector<int>& leaves) {
        if (node == nullptr) return;
        if (node->left == nullptr && node->right == nullptr) leaves.push_back(node->val);
        collect(node->left, leaves);
        collect(node->right, leaves);
    }
};
