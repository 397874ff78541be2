// idea: Run the loop of an iterative inorder traversal once for each call.
// time: O(1) amortised
// space: O(h)
class BSTIterator {
public:
    explicit BSTIterator(TreeNode* root) : subtree_(root) {}

    int next() {
        for (; subtree_; subtree_ = subtree_->left) ancestors_.push(subtree_);
        const TreeNode* const node = ancestors_.top();
        ancestors_.pop();
        subtree_ = node->right;
        return node->val;
    }

    bool hasNext() { return subtree_ || !ancestors_.empty(); }

private:
    const TreeNode* subtree_;  // All of it comes before the ancestors.
    stack<const TreeNode*> ancestors_;
};
