bool valid(int /*k*/, int /*w*/, const vector<int>& /*profits*/, const vector<int>& /*capital*/) {
    return true;  // The constraints say it all.
}

// Random projects are mostly open from the start or never, so let the profits open them in turn.
tuple<int, int, vector<int>, vector<int>> generate(kit::Random& random, int size) {
    const int count = min(size / 2 + 1, 100'000);
    const int highest = random.pick(vector<int>{5, 100, 10'000});
    const int w = random.between(0, random.chance(0.7) ? highest : 1'000'000'000);
    vector<int> order(count);
    iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    vector<int> profits(count);
    vector<int> capital(count);
    int money = w;
    for (const int project : order) {
        capital[project] = random.between(w, min(money, 1'000'000'000));
        profits[project] = random.between(0, highest);
        money += profits[project];
    }
    const int k = random.chance(0.5) ? count : random.between(1, count);
    return {k, w, profits, capital};
}
