// idea: decide each set of taken numbers once
// time: O(m * 2^m)
// space: O(2^m)

#include <bits/stdc++.h>
using namespace std;

enum Outcome : char { Unknown, Won, Lost };

vector<Outcome> outcomes;

bool wins(int most, int taken, int needed) {
    Outcome& outcome = outcomes[taken];
    for (int number = most; number >= 1 && outcome == Unknown; --number) {
        const int bit = 1 << (number - 1);
        if (taken & bit) continue;
        if (number >= needed || !wins(most, taken | bit, needed - number)) outcome = Won;
    }
    if (outcome == Unknown) outcome = Lost;
    return outcome == Won;
}

int main() {
    int most = 0;
    int total = 0;
    cin >> most >> total;
    outcomes.assign(1 << most, Unknown);
    const bool is_reachable = most * (most + 1) / 2 >= total;
    cout << (is_reachable && wins(most, 0, total) ? "Yes" : "No") << '\n';
    return 0;
}
