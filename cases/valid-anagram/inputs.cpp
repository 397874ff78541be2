// The constraint lines say all that is promised.
bool valid(const string&, const string&) {
    return true;
}

// Random words differ in every way at once. So shuffle one, and perhaps change it so slightly that
// a summary of its letters, such as their sum, their XOR or their set, stays the same.
tuple<string, string> generate(kit::Random& random, int size) {
    const int length = clamp(size / 2, 2, 50'000);
    const char first = static_cast<char>(random.between('a', 'x'));
    const char last = static_cast<char>(random.between(first + 2, 'z'));
    const auto letter = [&] { return static_cast<char>(random.between(first, last)); };
    string s(length, ' ');
    for (char& place : s) place = letter();
    string t = s;
    const int change = random.between(0, 6);
    if (change == 0) t[0] = t[1];
    if (change == 1) t.pop_back();
    if (change == 2) {
        s[0] = s[1] = static_cast<char>(first + 1);
        t[0] = first;
        t[1] = static_cast<char>(first + 2);
    }
    if (change == 3) {
        // With 256 copies, a count that is kept in one byte comes out the same too.
        const int copies = length >= 256 ? 256 : 2;
        fill_n(s.begin(), copies, first);
        fill_n(t.begin(), copies, last);
    }
    random.shuffle(s);
    random.shuffle(t);
    if (random.chance(0.5)) swap(s, t);
    return {s, t};
}
