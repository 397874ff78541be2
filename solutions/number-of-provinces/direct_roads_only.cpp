// idea: Mistake: starts a province at each city with no road to an earlier one, and never merges.
// time: O(n^2)
// space: O(1)
// expect: WA
class Solution {
public:
    int findCircleNum(vector<vector<int>>& isConnected) {
        int provinces = 0;
        for (int city = 0; city < ssize(isConnected); ++city) {
            const vector<int>& roads = isConnected[city];
            // A later city may still join this one to an earlier one.
            if (count(roads.begin(), roads.begin() + city, 1) == 0) ++provinces;
        }
        return provinces;
    }
};
