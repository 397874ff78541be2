// The constraint lines say all that is promised.
bool valid(const string&, const string&) {
    return true;
}

// A nearly periodic text has many partial matches of a piece that is cut from it.
tuple<string, string> generate(kit::Random& random, int size) {
    const char last_letter = random.pick(string("bbcz"));
    const int period = random.between(1, 4);
    string haystack(clamp(size, 1, 10'000), 'a');
    const double noise = random.pick(vector<double>{1.0, 0.2, 1.0 / ssize(haystack)});
    for (int i = 0; i < ssize(haystack); ++i) {
        const bool is_fresh = i < period || random.chance(noise);
        haystack[i] = is_fresh ? random.between('a', last_letter) : haystack[i - period];
    }
    const int start = random.between(0, ssize(haystack) - 1);
    string needle = haystack.substr(start, random.between(1, ssize(haystack)));
    if (random.chance(0.4)) {
        const int place = random.between(0, ssize(needle) - 1);
        needle[place] = random.between('a', last_letter);
    }
    if (random.chance(0.1)) swap(haystack, needle);
    return {haystack, needle};
}
