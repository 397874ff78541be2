// idea: Mistake: gives up once it is past 9, before it looks whether the 9 completed a set.
// time: O(k * 2^9)
// space: O(k), besides the answer
// expect: WA
class Solution {
public:
    vector<vector<int>> combinationSum3(int k, int n) {
        decide(1, k, n);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void decide(int number, int k, int missing) {
        if (number > 9) return;  // This test belongs after the next one.
        if (ssize(chosen) == k) {
            if (missing == 0) found.push_back(chosen);
            return;
        }
        chosen.push_back(number);
        decide(number + 1, k, missing - number);
        chosen.pop_back();
        decide(number + 1, k, missing);
    }
};
