// The constraint lines say all that is promised.
bool valid(const string&, const string&) {
    return true;
}

// How often t occurs in s. It is exact wherever it fits in an int.
double occurrences(const string& s, const string& t) {
    vector<double> ways(t.size() + 1, 0);
    ways[0] = 1;
    for (const char letter : s) {
        for (size_t length = t.size(); length >= 1; --length) {
            if (t[length - 1] == letter) ways[length] += ways[length - 1];
        }
    }
    return ways.back();
}

// A long random t occurs in s never, or too often for an int. So pad t with a few more of its own
// letters, which each about double the count, and with any number of a letter that it lacks.
tuple<string, string> generate(kit::Random& random, int size) {
    const int length = clamp(size, 2, 1000);
    const string letters = random.pick(vector<string>{"ab", "aA", "abc", "azAZ", "abcdefghijklm"});
    string t(random.between(1, length - 1), ' ');
    for (char& letter : t) letter = random.pick(letters);

    string s = t;
    // Some inputs get as many as an int can count.
    for (int extras = random.chance(0.5) ? 60 : random.between(1, 30); ssize(s) < length;
         --extras) {
        const int place = random.between(0, ssize(s) - 1);
        // A copy of the letter next to it is sure to add ways.
        const char extra = random.chance(0.7) ? s[place] : random.pick(letters);
        s.insert(place, 1, extras > 0 ? extra : 'x');
        if (extras > 0 && occurrences(s, t) > INT_MAX) s[place] = 'x';
    }
    if (random.chance(0.2)) s.erase(random.between(0, ssize(s) - 1), 1);
    return {s, t};
}
