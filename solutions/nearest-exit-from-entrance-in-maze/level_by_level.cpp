// idea: Spread from the entrance one step at a time, until a new cell lies on the border.
// time: O(m * n)
// space: O(m * n)
class Solution {
public:
    int nearestExit(vector<vector<char>>& maze, vector<int>& entrance) {
        const int rows = maze.size();
        const int columns = maze[0].size();
        const array<pair<int, int>, 4> moves{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
        vector<pair<int, int>> level = {{entrance[0], entrance[1]}};
        maze[entrance[0]][entrance[1]] = '+';  // A visited cell becomes a wall.
        for (int steps = 1; !level.empty(); ++steps) {
            vector<pair<int, int>> next;
            for (const auto& [row, column] : level) {
                for (const auto& [down, right] : moves) {
                    const int y = row + down;
                    const int x = column + right;
                    if (y < 0 || y >= rows || x < 0 || x >= columns || maze[y][x] == '+') continue;
                    if (y == 0 || y == rows - 1 || x == 0 || x == columns - 1) return steps;
                    maze[y][x] = '+';
                    next.emplace_back(y, x);
                }
            }
            level = std::move(next);
        }
        return -1;
    }
};
