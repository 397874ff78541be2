// idea: Start with a province for each city, and take one off for each road that joins two.
// time: O(n^2 log n)
// space: O(n)
class Solution {
public:
    int findCircleNum(vector<vector<int>>& isConnected) {
        const int n = isConnected.size();
        parent.resize(n);
        iota(parent.begin(), parent.end(), 0);
        int provinces = n;
        for (int city = 0; city < n; ++city) {
            for (int other = 0; other < city; ++other) {
                if (isConnected[city][other] == 0 || capital(city) == capital(other)) continue;
                parent[capital(city)] = capital(other);
                --provinces;
            }
        }
        return provinces;
    }

private:
    vector<int> parent;

    int capital(int city) {
        if (parent[city] != city) parent[city] = capital(parent[city]);
        return parent[city];
    }
};
