bool check(const vector<int>& nums, int /*expected*/, int actual) {
    const int last = ssize(nums) - 1;
    if (actual < 0 || actual > last) return false;
    return (actual == 0 || nums[actual] > nums[actual - 1]) &&
           (actual == last || nums[actual] > nums[actual + 1]);
}
