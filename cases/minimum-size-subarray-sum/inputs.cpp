// The constraint lines say all that is promised.
bool valid(int, const vector<int>&) {
    return true;
}

// A random target is mostly far too small or too large, so take it from a stretch of the array.
tuple<int, vector<int>> generate(kit::Random& random, int size) {
    const int largest = random.pick(vector<int>{1, 5, 100, 10'000});
    vector<int> nums(clamp(size, 1, 100'000));
    for (int& number : nums)
        number = random.chance(0.05) ? 10 * largest : random.between(1, largest);
    for (int& number : nums) number = min(number, 10'000);
    const int length = random.chance(0.25) ? ssize(nums) : random.between(1, ssize(nums));
    const auto start = nums.begin() + random.between(0, ssize(nums) - length);
    const int target = accumulate(start, start + length, 0) + random.between(-1, 1);
    return {random.chance(0.05) ? 1'000'000'000 : clamp(target, 1, 1'000'000'000), nums};
}
