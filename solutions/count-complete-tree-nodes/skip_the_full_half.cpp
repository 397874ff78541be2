// idea: The height of the right subtree tells which subtree is full. Count it and enter the other.
// time: O(log^2 n)
// space: O(1)
class Solution {
public:
    int countNodes(TreeNode* root) {
        int count = 0;
        for (const TreeNode* node = root; node;) {
            const int right_height = height(node->right);
            // The full subtree is as high as the right one, and the node itself adds 1.
            count += 1 << right_height;
            node = height(node->left) == right_height ? node->right : node->left;
        }
        return count;
    }

private:
    static int height(const TreeNode* node) {
        int levels = 0;
        for (; node; node = node->left) ++levels;
        return levels;
    }
};
