// idea: One heap yields the projects as they come within reach, and another the best of those.
// time: O(n log n)
// space: O(n)
class Solution {
public:
    int findMaximizedCapital(int k, int w, vector<int>& profits, vector<int>& capital) {
        using Project = pair<int, int>;  // The capital that it needs, and its profit.
        priority_queue<Project, vector<Project>, greater<>> locked;
        for (int i = 0; i < ssize(profits); ++i) locked.emplace(capital[i], profits[i]);
        priority_queue<int> available;
        for (int done = 0; done < k; ++done) {
            while (!locked.empty() && locked.top().first <= w) {
                available.push(locked.top().second);
                locked.pop();
            }
            if (available.empty()) break;
            w += available.top();
            available.pop();
        }
        return w;
    }
};
