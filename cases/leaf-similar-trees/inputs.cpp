// The constraint lines say all that is promised.
bool valid(TreeNode*, TreeNode*) {
    return true;
}

// A random tree with these leaves. It has fewer than three nodes for each.
TreeNode* treeOver(kit::Random& random, const vector<int>& leaves, int start, int end) {
    if (end - start == 1) {
        auto* leaf = new TreeNode(leaves[start]);
        if (random.chance(0.7)) return leaf;
        auto* parent = new TreeNode(random.between(0, 200));
        (random.chance(0.5) ? parent->left : parent->right) = leaf;
        return parent;
    }
    const int middle = random.between(start + 1, end - 1);
    auto* node = new TreeNode(random.between(0, 200));
    node->left = treeOver(random, leaves, start, middle);
    node->right = treeOver(random, leaves, middle, end);
    return node;
}

// Trees of different shapes seldom share their leaves. So build both over one list, or nearly so.
tuple<TreeNode*, TreeNode*> generate(kit::Random& random, int size) {
    const int bound = random.chance(0.5) ? 9 : 200;
    vector<int> first(clamp(size / 2, 2, 66));
    for (int& leaf : first) leaf = random.between(0, bound);
    vector<int> second = first;
    const int place = random.between(0, ssize(first) - 2);
    const int change = random.between(0, 6);
    if (change == 0) swap(second[place], second[place + 1]);
    if (change == 1) second.pop_back();
    if (change == 2) {
        // The same digits, cut in another place.
        const int digit = random.between(1, 9);
        first[place] = 10 + digit;
        first[place + 1] = 5;
        second[place] = 1;
        second[place + 1] = 10 * digit + 5;
    }
    if (random.chance(0.5)) swap(first, second);
    TreeNode* root1 = treeOver(random, first, 0, first.size());
    return {root1, treeOver(random, second, 0, second.size())};
}
