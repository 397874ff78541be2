// The constraint lines say all that is promised.
bool valid(const vector<int>&, int) {
    return true;
}

// A random target is mostly out of reach. So choose signs, and aim at their total or next to it.
tuple<vector<int>, int> generate(kit::Random& random, int size) {
    const int length = clamp(size, 1, 20);
    const int bound = random.chance(0.5) ? 3 : 1000 / length;
    vector<int> nums(length);
    for (int& number : nums) number = random.between(0, bound);
    // The largest sum reaches the ends of a table of totals.
    if (random.chance(0.2)) nums[0] += 1000 - accumulate(nums.begin(), nums.end(), 0);
    random.shuffle(nums);

    const double plus = random.pick(vector{0.0, 0.5, 0.5, 0.5, 1.0});
    int target = random.chance(0.2) ? random.between(-2, 2) : 0;
    for (const int number : nums) target += random.chance(plus) ? number : -number;
    return {nums, clamp(target, -1000, 1000)};
}
