// The constraint lines say all that is promised.
bool valid(TreeNode*) {
    return true;
}

// Random trees are seldom symmetric, so grow two mirrored halves, and perhaps spoil one node.
tuple<TreeNode*> generate(kit::Random& random, int size) {
    const int bound = random.pick(vector<int>{0, 1, 100});
    auto* const root = new TreeNode(random.between(-bound, bound));
    vector<TreeNode*> nodes = {root};
    vector<pair<TreeNode**, TreeNode**>> free_links = {{&root->left, &root->right}};
    const double deep = random.pick(vector<double>{0.0, 0.5, 1.0});
    while (ssize(nodes) + 2 <= min(size, 999)) {
        const int choices =
            random.chance(deep) ? min<int>(2, ssize(free_links)) : ssize(free_links);
        swap(free_links.back(), free_links[ssize(free_links) - random.between(1, choices)]);
        const auto [link, mirrored_link] = free_links.back();
        free_links.pop_back();
        TreeNode* const node = *link = new TreeNode(random.between(-bound, bound));
        TreeNode* const image = *mirrored_link = new TreeNode(node->val);
        nodes.insert(nodes.end(), {node, image});
        free_links.emplace_back(&node->left, &image->right);
        free_links.emplace_back(&node->right, &image->left);
    }
    TreeNode* const spoilt = random.pick(nodes);
    if (random.chance(0.2)) spoilt->val = random.between(-100, 100);
    if (random.chance(0.3)) swap(spoilt->left, spoilt->right);
    if (random.chance(0.15)) *random.pick(free_links).first = new TreeNode(0);
    return {root};
}
