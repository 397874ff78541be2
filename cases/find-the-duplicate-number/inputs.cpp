// Exactly one value occurs more than once.
bool valid(const vector<int>& nums) {
    unordered_map<int, int> times;
    int repeated_values = 0;
    for (const int number : nums) {
        if (++times[number] == 2) ++repeated_values;
    }
    return repeated_values == 1;
}

// Random arrays repeat many values, so start from 1 to n and add copies of one.
tuple<vector<int>> generate(kit::Random& random, int size) {
    const int n = clamp(size, 1, 100'000);
    vector<int> nums(n);
    iota(nums.begin(), nums.end(), 1);
    if (random.chance(0.7)) random.shuffle(nums);
    // Copies at the very end are the last that a scan finds.
    const int repeated = random.chance(0.5) ? nums.back() : random.pick(nums);
    nums.push_back(repeated);
    if (random.chance(0.4)) {
        for (int more = random.between(1, n); more > 0; --more)
            nums[random.between(0, n)] = repeated;
    }
    if (random.chance(0.3)) random.shuffle(nums);
    return {nums};
}
