long long sum_below(const TreeNode* node, long long above) {
    if (!node) return 0;
    const long long number = 10 * above + node->val;
    if (!node->left && !node->right) return number;
    return sum_below(node->left, number) + sum_below(node->right, number);
}

// The answer fits in an int.
bool valid(TreeNode* root) {
    return sum_below(root, 0) <= INT_MAX;
}

// A deep random tree has far too large a sum, so turn its upper digits to zeros until it fits.
tuple<TreeNode*> generate(kit::Random& random, int size) {
    const double deep = random.pick(vector<double>{0.0, 0.5, 1.0});
    TreeNode* root = nullptr;
    vector<vector<TreeNode*>> levels(10);
    vector<pair<TreeNode**, int>> free_links = {{&root, 0}};  // Each with its level.
    for (int count = clamp(size, 1, 1000); count > 0; --count) {
        const int choices =
            random.chance(deep) ? min<int>(2, ssize(free_links)) : ssize(free_links);
        swap(free_links.back(), free_links[ssize(free_links) - random.between(1, choices)]);
        const auto [link, level] = free_links.back();
        free_links.pop_back();
        TreeNode* const node = *link = new TreeNode(random.between(0, 9));
        levels[level].push_back(node);
        if (level + 1 == ssize(levels)) continue;
        free_links.emplace_back(&node->left, level + 1);
        free_links.emplace_back(&node->right, level + 1);
    }
    for (int level = 0; !valid(root); ++level) {
        for (TreeNode* const node : levels[level]) node->val = 0;
    }
    return {root};
}
