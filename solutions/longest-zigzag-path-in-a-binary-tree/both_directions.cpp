// idea: From a node, a zigzag goes left and then on to the right, or right and then on to the left.
// time: O(n)
// space: O(n)
class Solution {
public:
    int longestZigZag(TreeNode* root) {
        longest = 0;
        measure(root);
        return longest;
    }

private:
    // The steps of the zigzag from a node, by the direction of the first.
    struct Steps {
        int left;
        int right;
    };
    int longest = 0;

    Steps measure(TreeNode* node) {
        // With -1, a step to a missing child counts as none.
        if (node == nullptr) return {-1, -1};
        const Steps steps{1 + measure(node->left).right, 1 + measure(node->right).left};
        longest = max({longest, steps.left, steps.right});
        return steps;
    }
};
