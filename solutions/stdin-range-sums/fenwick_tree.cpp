// idea: a Fenwick tree of the sums of blocks
// time: O((n + q) log n)
// space: O(n)

#include <bits/stdc++.h>
using namespace std;

using Sum = long long;

vector<Sum> blocks;

void add(int place, Sum amount) {
    for (; place < ssize(blocks); place += place & -place) blocks[place] += amount;
}

Sum prefix(int place) {
    Sum sum = 0;
    for (; place > 0; place -= place & -place) sum += blocks[place];
    return sum;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int count = 0;
    int queries = 0;
    cin >> count >> queries;
    blocks.resize(count + 1);
    vector<int> numbers(count + 1);
    for (int place = 1; place <= count; ++place) {
        cin >> numbers[place];
        add(place, numbers[place]);
    }
    for (int kind = 0, first = 0, second = 0; cin >> kind >> first >> second;) {
        if (kind == 1) {
            add(first, second - numbers[first]);
            numbers[first] = second;
        } else {
            cout << prefix(second) - prefix(first - 1) << '\n';
        }
    }
    return 0;
}
