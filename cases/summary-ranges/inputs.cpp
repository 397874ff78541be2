// The constraint lines say all that is promised.
bool valid(const vector<int>&) {
    return true;
}

// Random numbers are seldom consecutive, so crowd them around zero and both ends of the range.
tuple<vector<int>> generate(kit::Random& random, int size) {
    const int length = clamp(size, 0, 20);
    vector<long long> starts = {-length, INT_MIN, INT_MAX - length,
                                random.between(INT_MIN, INT_MAX - length)};
    random.shuffle(starts);
    starts.resize(random.between(1, 3));
    set<int> values;
    while (ssize(values) < length) {
        const long long start = random.pick(starts);
        values.insert(start + random.between(0, start == -length ? 2 * length : length));
    }
    return {vector<int>(values.begin(), values.end())};
}
