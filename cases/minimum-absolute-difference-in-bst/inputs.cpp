// The constraint lines say all that is promised.
bool valid(TreeNode*) {
    return true;
}

TreeNode* search_tree(kit::Random& random, const vector<int>& values, int begin, int end) {
    if (begin == end) return nullptr;
    const int middle = random.between(begin, end - 1);
    auto* const node = new TreeNode(values[middle]);
    node->left = search_tree(random, values, begin, middle);
    node->right = search_tree(random, values, middle + 1, end);
    return node;
}

// Among random values the answer is nearly always 1, so space them out and plant one close pair.
tuple<TreeNode*> generate(kit::Random& random, int size) {
    const int count = clamp(size, 2, 10'000);
    const int widest = random.chance(0.5) ? 10 : 100'000 / count;
    const int close_pair = random.between(1, count - 1);
    vector<int> values = {static_cast<int>(random.between(0, widest))};
    for (int i = 1; i < count; ++i) {
        const int gap =
            i == close_pair ? random.between(1, widest / 2) : random.between(widest / 2, widest);
        values.push_back(values.back() + gap);
    }
    return {search_tree(random, values, 0, count)};
}
