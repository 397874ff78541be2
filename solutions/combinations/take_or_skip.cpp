// idea: Take or skip each number, from n down, while enough of them are left.
// time: O(k * C(n, k))
// space: O(n), besides the answer
class Solution {
public:
    vector<vector<int>> combine(int n, int k) {
        found.clear();
        choose(n, k);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void choose(int highest, int missing) {
        if (missing == 0) {
            found.emplace_back(chosen.rbegin(), chosen.rend());
            return;
        }
        if (highest > missing) choose(highest - 1, missing);
        chosen.push_back(highest);
        choose(highest - 1, missing - 1);
        chosen.pop_back();
    }
};
