// Appends the values in order. Returns the height, or -1 if some node is out of balance.
int balancedHeight(const TreeNode* node, vector<int>& values) {
    if (node == nullptr) return 0;
    const int left = balancedHeight(node->left, values);
    values.push_back(node->val);
    const int right = balancedHeight(node->right, values);
    if (left < 0 || right < 0 || abs(left - right) > 1) return -1;
    return max(left, right) + 1;
}

bool check(const vector<int>& nums, TreeNode* /*expected*/, TreeNode* actual) {
    vector<int> values;
    return balancedHeight(actual, values) >= 0 && values == nums;
}
