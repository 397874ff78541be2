// idea: A path is the way from the root to its end, less the way to the node above its start.
// time: O(n)
// space: O(n)
class Solution {
public:
    int pathSum(TreeNode* root, int targetSum) {
        timesAbove = {{0, 1}};  // The empty way, for paths that start at the root.
        return count(root, 0, targetSum);
    }

private:
    unordered_map<long long, int> timesAbove;

    int count(TreeNode* node, long long sum, int target) {
        if (node == nullptr) return 0;
        sum += node->val;
        int paths = timesAbove[sum - target];
        ++timesAbove[sum];
        paths += count(node->left, sum, target);
        paths += count(node->right, sum, target);
        --timesAbove[sum];  // This node is not above those that come next.
        return paths;
    }
};
