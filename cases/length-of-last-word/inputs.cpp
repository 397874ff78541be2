// The constraint lines say all that is promised.
bool valid(const string&) {
    return true;
}

// Random characters are seldom spaces, so choose how common those are.
tuple<string> generate(kit::Random& random, int size) {
    const double spaces = random.pick(vector<double>{0.0, 0.05, 0.3, 0.7});
    const auto letter = [&] {
        return random.chance(0.8) ? random.between('a', 'z') : random.between('A', 'Z');
    };
    string s(clamp(size, 1, 10'000), ' ');
    for (char& character : s) {
        if (!random.chance(spaces)) character = letter();
    }
    const int place = random.between(0, ssize(s) - 1);
    s[place] = letter();
    return {s};
}
