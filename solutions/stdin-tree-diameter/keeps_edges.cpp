// idea: Mistake: keeps the edges of the earlier test cases.
// time: O(n)
// space: O(n)
// expect: WA

#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> neighbours;

/// The node that is farthest from `start`, and its distance.
pair<int, int> farthest(int start) {
    vector<int> distances(neighbours.size(), -1);
    vector<int> order{start};
    distances[start] = 0;
    for (size_t next = 0; next < order.size(); ++next) {
        const int node = order[next];
        for (const int other : neighbours[node]) {
            if (distances[other] >= 0) continue;
            distances[other] = distances[node] + 1;
            order.push_back(other);
        }
    }
    return {order.back(), distances[order.back()]};
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases = 0;
    for (cin >> cases; cases > 0; --cases) {
        int count = 0;
        cin >> count;
        neighbours.resize(max<size_t>(neighbours.size(), count + 1));
        for (int edge = 1, one = 0, other = 0; edge < count; ++edge) {
            cin >> one >> other;
            neighbours[one].push_back(other);
            neighbours[other].push_back(one);
        }
        cout << farthest(farthest(1).first).second << '\n';
    }
    return 0;
}
