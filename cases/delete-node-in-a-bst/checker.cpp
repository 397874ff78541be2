void readInOrder(TreeNode* node, vector<int>& values) {
    if (node == nullptr) return;
    readInOrder(node->left, values);
    values.push_back(node->val);
    readInOrder(node->right, values);
}

// A tree is a search tree of the remaining values exactly when it lists them in the same order.
bool check(TreeNode* root, int key, TreeNode* /*expected*/, TreeNode* actual) {
    vector<int> wanted;
    readInOrder(root, wanted);
    erase(wanted, key);
    vector<int> given;
    readInOrder(actual, given);
    return given == wanted;
}
