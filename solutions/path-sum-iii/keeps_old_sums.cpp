// idea: Mistake: never takes a sum out again, so a path may start in a subtree that is finished.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    int pathSum(TreeNode* root, int targetSum) {
        timesAbove = {{0, 1}};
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
        return paths;
    }
};
