// The entrance is an open cell.
bool valid(const vector<vector<char>>& maze, const vector<int>& entrance) {
    return maze[entrance[0]][entrance[1]] == '.';
}

// A random maze has an exit close by. So wall it in, and open only a few cells of the border.
tuple<vector<vector<char>>, vector<int>> generate(kit::Random& random, int size) {
    const int side = clamp(static_cast<int>(sqrt(size)) + 2, 3, 100);
    const int rows = random.chance(0.5) ? side : random.between(3, side);
    const int columns = random.chance(0.5) ? side : random.between(3, side);
    const double walls = random.chance(0.3) ? 0 : random.real(0, 0.4);
    const double exits = random.real(0, 2.0 / (rows + columns));
    vector<vector<char>> maze(rows, vector<char>(columns));
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const bool onBorder = y == 0 || y == rows - 1 || x == 0 || x == columns - 1;
            maze[y][x] = random.chance(onBorder ? exits : 1 - walls) ? '.' : '+';
        }
    }
    const int row = random.between(0, rows - 1);
    const int column = random.between(0, columns - 1);
    maze[row][column] = '.';
    return {maze, {row, column}};
}
