#ifndef KIT_TREE_NODE
#define KIT_TREE_NODE

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int value = 0) : TreeNode(value, nullptr, nullptr) {}
    TreeNode(int value, TreeNode* left_child, TreeNode* right_child)
        : val(value), left(left_child), right(right_child) {}
};

#endif
