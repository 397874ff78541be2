bool valid(const vector<vector<int>>& /*grid*/) {
    return true;
}

// Random cells seldom make a large leaf, so paint aligned squares of any side.
tuple<vector<vector<int>>> generate(kit::Random& random, int size) {
    int levels = 0;
    while (levels < 6 && (1 << (2 * levels)) < size) ++levels;
    const int n = 1 << levels;
    vector<vector<int>> grid(n, vector<int>(n, random.between(0, 1)));
    for (int squares = random.between(0, 3 * n); squares > 0; --squares) {
        const int side = 1 << random.between(0, max(levels - 1, 0));
        const int top = side * random.between(0, n / side - 1);
        const int left = side * random.between(0, n / side - 1);
        const int value = random.between(0, 1);
        for (int row = top; row < top + side; ++row) fill_n(grid[row].begin() + left, side, value);
    }
    return {grid};
}
