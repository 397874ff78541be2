// idea: A tree is a search tree exactly when its values, read from left to right, keep rising.
// time: O(n)
// space: O(n)
class Solution {
public:
    bool isValidBST(TreeNode* root) {
        vector<int> values;
        collect(root, values);
        return adjacent_find(values.begin(), values.end(), greater_equal<>()) == values.end();
    }

private:
    void collect(const TreeNode* node, vector<int>& values) {
        if (node == nullptr) return;
        collect(node->left, values);
        values.push_back(node->val);
        collect(node->right, values);
    }
};
