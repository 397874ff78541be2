// The constraint lines say all that is promised.
bool valid(const string&) {
    return true;
}

// Random characters are seldom spaces, so choose how common those are.
tuple<string> generate(kit::Random& random, int size) {
    const string alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const double spaces = random.pick(vector<double>{0.02, 0.2, 0.4, 0.8});
    string s(clamp(size, 1, 10'000), ' ');
    for (char& character : s) {
        if (!random.chance(spaces)) character = random.pick(alphabet);
    }
    const int place = random.between(0, ssize(s) - 1);
    s[place] = random.pick(alphabet);
    return {s};
}
