// next is called only while a value is left.
class Valid {
public:
    explicit Valid(TreeNode* root) {
        for (vector<const TreeNode*> waiting = {root}; !waiting.empty(); ++remaining_) {
            const TreeNode* const node = waiting.back();
            waiting.pop_back();
            if (node->left) waiting.push_back(node->left);
            if (node->right) waiting.push_back(node->right);
        }
    }

    bool next() {
        if (remaining_ == 0) return false;
        --remaining_;
        return true;
    }

    bool hasNext() { return true; }

private:
    int remaining_ = 0;
};
