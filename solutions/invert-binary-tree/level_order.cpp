// idea: Every node swaps its children once, in any order, so a queue can replace the recursion.
// time: O(n)
// space: O(n)
class Solution {
public:
    TreeNode* invertTree(TreeNode* root) {
        queue<TreeNode*> waiting;
        for (waiting.push(root); !waiting.empty(); waiting.pop()) {
            TreeNode* node = waiting.front();
            if (node == nullptr) continue;
            swap(node->left, node->right);
            waiting.push(node->left);
            waiting.push(node->right);
        }
        return root;
    }
};
