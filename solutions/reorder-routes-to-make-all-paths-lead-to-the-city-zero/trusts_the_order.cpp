// idea: Mistake: reads the roads once, as if each touched a city that is already joined to city 0.
// time: O(n)
// space: O(n)
// expect: WA
class Solution {
public:
    int minReorder(int n, vector<vector<int>>& connections) {
        vector<bool> joined(n, false);
        joined[0] = true;
        int turned = 0;
        for (const vector<int>& road : connections) {
            if (joined[road[0]]) ++turned;
            joined[road[0]] = joined[road[1]] = true;
        }
        return turned;
    }
};
