// The order inside each list is free, but the order of the two lists is not.
bool check(const vector<int>& /*nums1*/, const vector<int>& /*nums2*/, vector<vector<int>> expected,
           vector<vector<int>> actual) {
    for (vector<int>& values : expected) sort(values.begin(), values.end());
    for (vector<int>& values : actual) sort(values.begin(), values.end());
    return actual == expected;
}
