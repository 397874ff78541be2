// Both strings are ASCII.
bool valid(const string& s, const string& t) {
    return ranges::all_of(s + t, [](unsigned char code) { return code < 128; });
}

// Random strings are seldom isomorphic, so encipher s, and perhaps spoil the cipher or the result.
tuple<string, string> generate(kit::Random& random, int size) {
    const bool letters_only = random.chance(0.5);
    string plain(letters_only ? 26 : 95, ' ');
    iota(plain.begin(), plain.end(), letters_only ? 'a' : ' ');
    random.shuffle(plain);
    plain.resize(random.between(2, random.chance(0.6) ? 4 : ssize(plain)));
    string cipher = plain;
    random.shuffle(cipher);
    if (random.chance(0.25)) cipher[0] = cipher[1];
    string s;
    string t;
    while (ssize(s) < clamp(size, 1, 50'000)) {
        const int choice = random.between(0, ssize(plain) - 1);
        s += plain[choice];
        t += cipher[choice];
    }
    const int place = random.between(0, ssize(t) - 1);
    if (random.chance(0.2)) t[place] = random.pick(plain);
    if (random.chance(0.2)) swap(t[place], t.back());
    if (random.chance(0.5)) swap(s, t);
    return {s, t};
}
