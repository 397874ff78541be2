// idea: Mistake: starts with a best sum of 0, which no level beats if all sums are negative.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    int maxLevelSum(TreeNode* root) {
        vector<int> sums;
        add(root, 0, sums);
        int bestSum = 0;
        int bestLevel = 1;
        for (int depth = 0; depth < ssize(sums); ++depth) {
            if (sums[depth] <= bestSum) continue;
            bestSum = sums[depth];
            bestLevel = depth + 1;
        }
        return bestLevel;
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
