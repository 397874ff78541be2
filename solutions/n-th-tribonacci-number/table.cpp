// idea: Fill in the terms from the start, each from the three before it.
// time: O(n)
// space: O(n)
class Solution {
public:
    int tribonacci(int n) {
        vector<int> terms = {0, 1, 1};
        for (int i = 3; i <= n; ++i) terms.push_back(terms[i - 1] + terms[i - 2] + terms[i - 3]);
        return terms[n];
    }
};
