// nums1 is m sorted numbers followed by n zeros.
bool valid(const vector<int>& nums1, int m, const vector<int>&, int n) {
    return is_sorted(nums1.begin(), nums1.begin() + m) &&
           count(nums1.begin() + m, nums1.end(), 0) == n;
}

tuple<vector<int>, int, vector<int>, int> generate(kit::Random& random, int size) {
    const int total = clamp(size, 1, 200);
    const int m = random.between(0, total);
    const int bound = random.pick(vector<int>{2, 50, 1'000'000'000});
    vector<int> numbers(total);
    for (int& number : numbers) number = random.between(-bound, bound);
    // Sometimes one list lies wholly before the other.
    if (random.chance(0.1)) ranges::sort(numbers);
    if (random.chance(0.1)) ranges::sort(numbers, greater{});
    vector<int> nums1(numbers.begin(), numbers.begin() + m);
    vector<int> nums2(numbers.begin() + m, numbers.end());
    ranges::sort(nums1);
    ranges::sort(nums2);
    nums1.resize(total);
    return {nums1, m, nums2, total - m};
}
