vector<long long> sortedSums(const vector<vector<int>>& pairs) {
    vector<long long> sums;
    sums.reserve(pairs.size());
    for (const auto& both : pairs) sums.push_back(static_cast<long long>(both[0]) + both[1]);
    sort(sums.begin(), sums.end());
    return sums;
}

long long copies(const vector<int>& nums, int value) {
    const auto [first, pastLast] = equal_range(nums.begin(), nums.end(), value);
    return pastLast - first;
}

// The sums are the expected ones, and no pair is used more often than the arrays can form it.
bool check(const vector<int>& nums1, const vector<int>& nums2, int /*k*/,
           const vector<vector<int>>& expected, const vector<vector<int>>& actual) {
    map<pair<int, int>, int> uses;
    for (const auto& both : actual) {
        if (both.size() != 2) return false;
        const int used = ++uses[{both[0], both[1]}];
        if (used > copies(nums1, both[0]) * copies(nums2, both[1])) return false;
    }
    return sortedSums(actual) == sortedSums(expected);
}
