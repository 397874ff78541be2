// Exactly one pair of positions adds up to the target.
bool valid(const vector<int>& nums, int target) {
    unordered_map<long long, int> timesSeen;
    long long pairs = 0;
    for (const long long number : nums) {
        const auto partner = timesSeen.find(target - number);
        if (partner != timesSeen.end()) pairs += partner->second;
        ++timesSeen[number];
    }
    return pairs == 1;
}

// Random numbers rarely hold exactly one pair. So plant it, then add numbers that make no other.
tuple<vector<int>, int> generate(kit::Random& random, int size) {
    constexpr long long largest = 1'000'000'000;
    const int length = clamp(size, 2, 10'000);
    // A narrow range brings repeats and near misses.
    const long long bound = random.chance(0.5) ? length + 2 : largest;

    const long long first = random.between(-bound, bound);
    long long second = random.between(max(-bound, -largest - first), min(bound, largest - first));
    if (random.chance(0.2) && abs(2 * first) <= largest) second = first;
    const long long target = first + second;

    vector<int> nums = {static_cast<int>(first), static_cast<int>(second)};
    unordered_set<long long> present = {first, second};
    while (ssize(nums) < length) {
        const long long number = random.between(-bound, bound);
        if (present.contains(target - number)) continue;
        present.insert(number);
        nums.push_back(static_cast<int>(number));
    }
    // With the pair last, a search from the front does all its work.
    if (random.chance(0.5)) {
        reverse(nums.begin(), nums.end());
    } else {
        random.shuffle(nums);
    }
    return {nums, static_cast<int>(target)};
}
