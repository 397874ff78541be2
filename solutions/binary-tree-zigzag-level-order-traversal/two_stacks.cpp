// idea: A stack gives a level back in reverse, so push each level's children in reading order.
// time: O(n)
// space: O(n)
class Solution {
public:
    vector<vector<int>> zigzagLevelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        stack<const TreeNode*> current;
        if (root) current.push(root);
        for (bool rightward = true; !current.empty(); rightward = !rightward) {
            stack<const TreeNode*> below;
            levels.emplace_back();
            for (; !current.empty(); current.pop()) {
                const TreeNode* const node = current.top();
                levels.back().push_back(node->val);
                if (const TreeNode* first = rightward ? node->left : node->right) below.push(first);
                if (const TreeNode* second = rightward ? node->right : node->left)
                    below.push(second);
            }
            current.swap(below);
        }
        return levels;
    }
};
