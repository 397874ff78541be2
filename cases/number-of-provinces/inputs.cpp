// The constraint lines say all that is promised.
bool valid(const vector<vector<int>>&) {
    return true;
}

// A random matrix is nearly always one province. So build few roads, or only roads within groups.
tuple<vector<vector<int>>> generate(kit::Random& random, int size) {
    const int n = clamp(static_cast<int>(sqrt(size)) + 1, 1, 200);
    const bool isSparse = random.chance(0.6);
    const int groups = isSparse ? 1 : random.between(1, 6);
    const double density = isSparse ? random.real(0, 3.0 / n) : random.real(0, 1);
    vector<int> group(n);
    vector<vector<int>> roads(n, vector<int>(n, 0));
    for (int city = 0; city < n; ++city) {
        group[city] = random.between(1, groups);
        roads[city][city] = 1;
        for (int other = 0; other < city; ++other) {
            if (group[city] == group[other] && random.chance(density)) {
                roads[city][other] = roads[other][city] = 1;
            }
        }
    }
    return {roads};
}
