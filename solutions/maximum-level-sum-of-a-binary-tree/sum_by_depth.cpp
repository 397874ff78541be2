// idea: Walk the tree in any order, and add each value to the sum for its node's depth.
// time: O(n)
// space: O(n)
class Solution {
public:
    int maxLevelSum(TreeNode* root) {
        vector<int> sums;
        add(root, 0, sums);
        // Of equal sums, max_element finds the first.
        return 1 + (max_element(sums.begin(), sums.end()) - sums.begin());
    }

private:
    static void add(TreeNode* node, int depth, vector<int>& sums) {
        if (node == nullptr) return;
        if (depth == ssize(sums)) sums.push_back(0);
        sums[depth] += node->val;
        add(node->left, depth + 1, sums);
        add(node->right, depth + 1, sums);
    }
};
