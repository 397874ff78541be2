// The constraint lines say all that is promised.
bool valid(const vector<vector<int>>&) {
    return true;
}

// Random keys seldom open many rooms. So put each key in a room that opens earlier, and then
// perhaps misplace one.
tuple<vector<vector<int>>> generate(kit::Random& random, int size) {
    const int n = clamp(size / 2, 2, 1000);
    vector<int> order(n - 1);
    iota(order.begin(), order.end(), 1);
    random.shuffle(order);
    order.insert(order.begin(), 0);

    vector<vector<int>> rooms(n);
    const int reach = random.chance(0.3) ? 1 : n;  // A reach of 1 makes one long chain.
    const int misplaced = random.chance(0.5) ? random.between(1, n - 1) : 0;
    for (int i = 1; i < n; ++i) {
        const int holder =
            i == misplaced ? random.between(i, n - 1) : random.between(max(0, i - reach), i - 1);
        rooms[order[holder]].push_back(order[i]);
    }
    // Spare keys to earlier rooms make cycles.
    for (int spares = random.between(0, 2 * n); spares > 0; --spares) {
        const int holder = random.between(0, n - 1);
        const int key = order[random.between(0, holder)];
        vector<int>& keys = rooms[order[holder]];
        if (ranges::count(keys, key) == 0) keys.push_back(key);
    }
    for (vector<int>& keys : rooms) random.shuffle(keys);
    return {rooms};
}
