// idea: Count the numbers that are still unpaired, and let each new one take a waiting partner.
// time: O(n)
// space: O(n)
class Solution {
public:
    int maxOperations(vector<int>& nums, int k) {
        unordered_map<int, int> waiting;
        int pairs = 0;
        for (const int number : nums) {
            const auto partner = waiting.find(k - number);
            if (partner != waiting.end() && partner->second > 0) {
                --partner->second;
                ++pairs;
            } else {
                ++waiting[number];
            }
        }
        return pairs;
    }
};
