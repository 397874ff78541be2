// How often each value occurs, from the commonest down, and then a 0.
vector<int> fallingCounts(const vector<int>& nums) {
    unordered_map<int, int> countOf;
    for (const int number : nums) ++countOf[number];
    vector<int> counts = {0};
    for (const auto& [value, count] : countOf) counts.push_back(count);
    sort(counts.rbegin(), counts.rend());
    return counts;
}

// There are at least k different values, and the k-th commonest ties with no later one.
bool valid(const vector<int>& nums, int k) {
    const vector<int> counts = fallingCounts(nums);
    return k < ssize(counts) && counts[k - 1] > counts[k];
}

// A random k mostly falls on a tie, so choose among the places where the counts drop.
tuple<vector<int>, int> generate(kit::Random& random, int size) {
    vector<int> nums(clamp(size, 1, 100'000));
    vector<int> values(random.between(1, min<long long>(ssize(nums), 20'000)));
    const int bound = random.chance(0.5) ? min<long long>(ssize(values), 10'000) : 10'000;
    for (int& value : values) value = random.between(-bound, bound);
    for (int& number : nums) number = random.pick(values);

    const vector<int> counts = fallingCounts(nums);
    vector<int> cuts;
    for (int k = 1; k < ssize(counts); ++k) {
        if (counts[k - 1] > counts[k]) cuts.push_back(k);
    }
    return {nums, random.pick(cuts)};
}
