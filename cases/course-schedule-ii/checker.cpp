// Any order that keeps the rules is right. The expected answer says only whether one exists.
bool check(int numCourses, const vector<vector<int>>& prerequisites, const vector<int>& expected,
           const vector<int>& actual) {
    if (expected.empty()) return actual.empty();
    if (ssize(actual) != numCourses) return false;

    vector<int> placeOf(numCourses, -1);
    for (int place = 0; place < numCourses; ++place) {
        const int course = actual[place];
        if (course < 0 || course >= numCourses || placeOf[course] != -1) return false;
        placeOf[course] = place;
    }
    return all_of(prerequisites.begin(), prerequisites.end(),
                  [&](const vector<int>& rule) { return placeOf[rule[1]] < placeOf[rule[0]]; });
}
