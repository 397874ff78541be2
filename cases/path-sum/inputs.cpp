// The constraint lines say all that is promised.
bool valid(TreeNode*, int) {
    return true;
}

// A random target is seldom met, so take the total at some node, which may or may not be a leaf.
tuple<TreeNode*, int> generate(kit::Random& random, int size) {
    const int bound = random.pick(vector<int>{2, 30, 1000});
    const double deep = random.pick(vector<double>{0.0, 0.5, 1.0});
    TreeNode* root = nullptr;
    vector<pair<TreeNode**, int>> free_links = {{&root, 0}};  // Each with the total above it.
    for (int count = min(size, 5000); count > 0; --count) {
        const int choices =
            random.chance(deep) ? min<int>(2, ssize(free_links)) : ssize(free_links);
        swap(free_links.back(), free_links[ssize(free_links) - random.between(1, choices)]);
        const auto [link, above] = free_links.back();
        free_links.pop_back();
        TreeNode* const node = *link = new TreeNode(random.between(-bound, bound));
        free_links.emplace_back(&node->left, above + node->val);
        free_links.emplace_back(&node->right, above + node->val);
    }
    const int total =
        random.chance(0.2) ? random.between(-bound, bound) : random.pick(free_links).second;
    return {root, clamp(total, -1000, 1000)};
}
