// The first and last squares hold -1.
bool valid(const vector<vector<int>>& board) {
    const int last_square = board.size() % 2 == 0 ? board[0].front() : board[0].back();
    return board.back()[0] == -1 && last_square == -1;
}

// A board full of random jumps is won in a move or two, so make them rare, short or downward.
tuple<vector<vector<int>>> generate(kit::Random& random, int size) {
    const int n = clamp<int>(sqrt(size) + 1, 2, 20);
    const int last = n * n;
    const double jumps = random.pick(vector<double>{0.05, 0.2, 0.5, 0.8});
    const int farthest_up = random.pick(vector<int>{0, 10, last});
    // Six snakes in a row can be passed only by a jump.
    const int wall = random.chance(0.25) ? random.between(2, last) : last;
    vector<vector<int>> board(n, vector<int>(n, -1));
    for (int square = 2; square < last; ++square) {
        const int row = (square - 1) / n;
        const int column = (square - 1) % n;
        int& cell = board[n - 1 - row][row % 2 == 0 ? column : n - 1 - column];
        if (random.chance(jumps)) cell = random.between(1, min(square + farthest_up, last));
        if (square >= wall && square < wall + 6) cell = random.between(1, wall - 1);
    }
    return {board};
}
