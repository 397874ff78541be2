// idea: Mistake: marks courses as seen or not, which cannot tell a cycle from a finished course.
// time: O(n + e)
// space: O(n + e)
// expect: WA
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        needs.assign(numCourses, {});
        seen.assign(numCourses, false);
        order.clear();
        for (const vector<int>& rule : prerequisites) needs[rule[0]].push_back(rule[1]);
        for (int course = 0; course < numCourses; ++course) take(course);
        return order;
    }

private:
    vector<vector<int>> needs;
    vector<char> seen;
    vector<int> order;

    void take(int course) {
        if (seen[course]) return;  // Seen, but perhaps still waiting for the caller.
        seen[course] = true;
        for (const int earlier : needs[course]) take(earlier);
        order.push_back(course);
    }
};
