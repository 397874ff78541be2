// The constraint lines say all that is promised.
bool valid(const vector<int>&, const vector<int>&, long long) {
    return true;
}

// A random threshold is seldom close to a product, so put it on one or right beside it.
tuple<vector<int>, vector<int>, long long> generate(kit::Random& random, int size) {
    const int high = random.pick(vector{10, 1000, 100'000});
    const int low = random.chance(0.3) ? high - 9 : 1;
    vector<int> spells(clamp(size / 2, 1, 100'000));
    vector<int> potions(spells.size());
    for (int& spell : spells) spell = random.between(low, high);
    for (int& potion : potions) potion = random.between(low, high);
    long long success = random.pick(spells);
    success *= random.pick(potions);
    success += random.between(-1, 1);
    return {spells, potions, clamp(success, 1LL, 10'000'000'000LL)};
}
