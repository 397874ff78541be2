// idea: Take any course that waits for nothing, which may free others. A cycle is never freed.
// time: O(n + e)
// space: O(n + e)
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> waitsFor(numCourses, 0);
        for (const vector<int>& rule : prerequisites) {
            unlocks[rule[1]].push_back(rule[0]);
            ++waitsFor[rule[0]];
        }
        vector<int> order;
        for (int course = 0; course < numCourses; ++course) {
            if (waitsFor[course] == 0) order.push_back(course);
        }
        // The order so far serves as the queue.
        for (size_t taken = 0; taken < order.size(); ++taken) {
            for (const int later : unlocks[order[taken]]) {
                if (--waitsFor[later] == 0) order.push_back(later);
            }
        }
        if (ssize(order) < numCourses) return {};
        return order;
    }
};
