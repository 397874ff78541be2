// idea: Spread outward from city 0 along roads of either direction. Those that point outward turn.
// time: O(n)
// space: O(n)
class Solution {
public:
    int minReorder(int n, vector<vector<int>>& connections) {
        // For each city: a neighbour, and whether the road points to that neighbour.
        vector<vector<pair<int, bool>>> roads(n);
        for (const vector<int>& road : connections) {
            roads[road[0]].emplace_back(road[1], true);
            roads[road[1]].emplace_back(road[0], false);
        }
        vector<bool> reached(n, false);
        reached[0] = true;
        int turned = 0;
        queue<int> waiting;
        for (waiting.push(0); !waiting.empty(); waiting.pop()) {
            for (const auto& [next, pointsOutward] : roads[waiting.front()]) {
                if (reached[next]) continue;
                reached[next] = true;
                if (pointsOutward) ++turned;
                waiting.push(next);
            }
        }
        return turned;
    }
};
