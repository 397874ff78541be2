bool valid(const vector<int>& /*nums*/) {
    return true;  // The constraints say it all.
}

// A long random array nearly always has a triple. Two falling sequences woven together have none,
// until one number is changed.
tuple<vector<int>> generate(kit::Random& random, int size) {
    const int length = clamp(size, 1, 500'000);
    const int bound = random.chance(0.5) ? length : INT_MAX;
    array<long long, 2> heights = {bound, random.between(0, bound)};
    vector<int> nums(length);
    for (int& number : nums) {
        long long& height = heights[random.between(0, 1)];
        height -= random.between(0, bound / length);
        number = height;
    }
    if (random.chance(0.4)) {
        const int changed = random.between(0, length - 1);
        nums[changed] = random.between(-bound, bound);
    }
    return {nums};
}
