// idea: Build the four quarters first, and merge them if they are leaves of one value.
// time: O(n^2)
// space: O(log n)
class Solution {
public:
    Node* construct(vector<vector<int>>& grid) { return build(grid, 0, 0, ssize(grid)); }

private:
    static Node* build(const vector<vector<int>>& grid, int top, int left, int side) {
        if (side == 1) return new Node(grid[top][left] == 1, true);
        const int half = side / 2;
        const array<Node*, 4> quarters{
            build(grid, top, left, half), build(grid, top, left + half, half),
            build(grid, top + half, left, half), build(grid, top + half, left + half, half)};
        const bool value = quarters[0]->val;
        const auto fits = [&](const Node* node) { return node->isLeaf && node->val == value; };
        if (!ranges::all_of(quarters, fits)) {
            return new Node(true, false, quarters[0], quarters[1], quarters[2], quarters[3]);
        }
        for (Node* quarter : quarters) delete quarter;
        return new Node(value, true);
    }
};
