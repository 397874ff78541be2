// The constraint lines say all that is promised.
bool valid(const vector<int>&, int) {
    return true;
}

// Start from different values, and plant a few copies at distances close to k.
tuple<vector<int>, int> generate(kit::Random& random, int size) {
    const int length = clamp(size, 1, 100'000);
    const int k = random.chance(0.1) ? 100'000 : random.between(0, length / 2 + 1);
    const int step = random.pick(vector<int>{1, 1'000'000'000 / length * 2});
    vector<int> nums(length);
    for (int i = 0; i < length; ++i) nums[i] = (i - length / 2) * step;
    if (random.chance(0.7)) random.shuffle(nums);
    int place = random.between(0, length / 2);
    for (int copies = random.between(0, 3); copies > 0; --copies) {
        const int next = min<int>(place + max(0LL, k + random.between(-1, 1)), length - 1);
        nums[next] = nums[place];
        place = next;
    }
    return {nums, k};
}
