// idea: Take a course after all that it needs. To meet one that is still open is to close a cycle.
// time: O(n + e)
// space: O(n + e)
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        needs.assign(numCourses, {});
        state.assign(numCourses, State::unseen);
        order.clear();
        for (const vector<int>& rule : prerequisites) needs[rule[0]].push_back(rule[1]);
        for (int course = 0; course < numCourses; ++course) {
            if (!take(course)) return {};
        }
        return order;
    }

private:
    enum class State : char { unseen, open, taken };

    vector<vector<int>> needs;
    vector<State> state;
    vector<int> order;

    bool take(int course) {
        if (state[course] != State::unseen) return state[course] == State::taken;
        state[course] = State::open;
        for (const int earlier : needs[course]) {
            if (!take(earlier)) return false;
        }
        state[course] = State::taken;
        order.push_back(course);
        return true;
    }
};
