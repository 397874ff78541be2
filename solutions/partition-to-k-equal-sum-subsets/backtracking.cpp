// idea: Build one group at a time around the largest unused number, and undo it on a dead end.
// time: O(k^n)
// space: O(n)
class Solution {
public:
    bool canPartitionKSubsets(vector<int>& nums, int k) {
        const int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % k != 0) return false;
        share = total / k;
        numbers = nums;
        sort(numbers.rbegin(), numbers.rend());
        return openGroup(0);
    }

private:
    int share = 0;
    vector<int> numbers;

    // The largest unused number must go somewhere, and all empty groups are alike.
    bool openGroup(unsigned used) {
        const size_t first = countr_one(used);
        if (first == numbers.size()) return true;
        return fillGroup(used | 1U << first, first + 1, share - numbers[first]);
    }

    // Adds numbers from index `from` on, so that a group is tried in one order only.
    bool fillGroup(unsigned used, size_t from, int room) {
        if (room <= 0) return room == 0 && openGroup(used);
        int lastTried = 0;
        for (size_t i = from; i < numbers.size(); ++i) {
            if ((used & 1U << i) || numbers[i] == lastTried) continue;
            if (fillGroup(used | 1U << i, i + 1, room - numbers[i])) return true;
            lastTried = numbers[i];
        }
        return false;
    }
};
