// idea: Mistake: divides two integers, so the fraction is gone before the result is a double.
// time: O(n)
// space: O(h)
// expect: WA
class Solution {
public:
    vector<double> averageOfLevels(TreeNode* root) {
        vector<Level> levels;
        add(root, 0, levels);
        vector<double> means;
        means.reserve(levels.size());
        for (const auto& [sum, count] : levels) means.push_back(static_cast<int>(sum / count));
        return means;
    }

private:
    struct Level {
        long long sum = 0;
        int count = 0;
    };

    static void add(const TreeNode* node, size_t depth, vector<Level>& levels) {
        if (!node) return;
        if (depth == levels.size()) levels.emplace_back();
        levels[depth].sum += node->val;
        ++levels[depth].count;
        add(node->left, depth + 1, levels);
        add(node->right, depth + 1, levels);
    }
};
