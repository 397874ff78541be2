// The constraint lines say all that is promised.
bool valid(const vector<vector<int>>&) {
    return true;
}

// Many random intervals merge into one. So keep them short, with about as much room as they need,
// which makes some nest, some share an end and some just miss each other.
tuple<vector<vector<int>>> generate(kit::Random& random, int size) {
    const int count = clamp(size / 2, 2, 10'000);
    const int room = min<long long>(count * random.between(1, 6), 10'000);
    const int offset = random.chance(0.5) ? 0 : 10'000 - room;
    const int longest = random.between(0, 3 * room / count);
    vector<vector<int>> intervals(count);
    for (vector<int>& interval : intervals) {
        const int start = random.between(0, room);
        const int length = random.between(0, random.chance(0.05) ? 5 * longest : longest);
        interval = {offset + start, offset + min(start + length, room)};
    }
    if (random.chance(0.2)) ranges::sort(intervals);
    return {intervals};
}
