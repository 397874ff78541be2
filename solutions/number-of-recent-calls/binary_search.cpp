// idea: The times arrive sorted, so a binary search finds the oldest one that still counts.
// time: O(log n)
// space: O(n)
class RecentCounter {
public:
    int ping(int t) {
        times.push_back(t);
        return times.end() - lower_bound(times.begin(), times.end(), t - 3000);
    }

private:
    vector<int> times;
};
