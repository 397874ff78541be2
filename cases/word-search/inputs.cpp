// The constraint lines say all that is promised.
bool valid(const vector<vector<char>>&, const string&) {
    return true;
}

// A long random word is seldom on the board, so read one off a random walk. A walk that comes back
// to a cell, or a word with its last letter changed, makes a near miss.
tuple<vector<vector<char>>, string> generate(kit::Random& random, int size) {
    const int side = clamp(size / 3, 2, 6);
    const int rows = random.between(side / 2, side);
    const int columns = random.between(side / 2, side);
    const string letters = random.pick(vector<string>{"ab", "aA", "abc", "abcXYZ"});
    vector<vector<char>> board(rows, vector<char>(columns));
    for (vector<char>& row : board) {
        for (char& cell : row) cell = random.pick(letters);
    }

    const int length = random.between(min(side, 6), min(3 * side, 15));
    const bool mayReturn = random.chance(0.3);
    const array<pair<int, int>, 4> moves{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    int row = random.between(0, rows - 1);
    int column = random.between(0, columns - 1);
    set<pair<int, int>> visited = {{row, column}};
    string word(1, board[row][column]);
    for (int tries = 0; tries < 100 && ssize(word) < length; ++tries) {
        const auto [down, right] = random.pick(moves);
        const int y = row + down;
        const int x = column + right;
        if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
        if (!visited.emplace(y, x).second && !(mayReturn && random.chance(0.2))) continue;
        row = y;
        column = x;
        word += board[row][column];
    }
    if (random.chance(0.2)) word.back() = random.pick(letters);
    return {board, word};
}
