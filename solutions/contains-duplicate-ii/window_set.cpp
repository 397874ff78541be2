// idea: Keep the last k values in a set, and look each new value up in it.
// time: O(n)
// space: O(k)
class Solution {
public:
    bool containsNearbyDuplicate(vector<int>& nums, int k) {
        unordered_set<int> window;
        for (int i = 0; i < ssize(nums); ++i) {
            if (!window.insert(nums[i]).second) return true;
            if (i >= k) window.erase(nums[i - k]);
        }
        return false;
    }
};
