// The constraint lines say all that is promised.
bool valid(const string&, const string&) {
    return true;
}

// A random pattern seldom fits more than a letter or two. So spell a text from the pattern, and
// perhaps spoil it in one place.
tuple<string, string> generate(kit::Random& random, int size) {
    const int length = clamp(size, 2, 20);
    const char last = random.pick(string("abbcz"));
    const auto letter = [&] { return static_cast<char>(random.between('a', last)); };
    const double stars = random.real(0.1, 0.9);
    string s;
    string p;
    while (ssize(p) < length && s.size() < 20) {
        const char symbol = random.chance(0.25) ? '.' : letter();
        const bool isStarred = ssize(p) + 2 <= length && random.chance(stars);
        p += symbol;
        if (isStarred) p += '*';
        for (int copies = isStarred ? random.between(0, 3) : 1; copies > 0; --copies) {
            s += symbol == '.' ? letter() : symbol;
        }
    }
    if (!s.empty() && random.chance(0.5)) {
        // This drops, adds or changes a letter.
        const int place = random.between(0, ssize(s) - 1);
        s.erase(place, random.between(0, 1));
        if (random.chance(0.6)) s.insert(place, 1, static_cast<char>(random.between('a', 'c')));
    }
    if (s.empty()) s += letter();
    return {s.substr(0, 20), p};
}
