// The constraint lines say all that is promised.
bool valid(const string&) {
    return true;
}

// Random characters seldom make "." or "..", so choose whole parts.
tuple<string> generate(kit::Random& random, int size) {
    const int length = clamp(2 * size, 1, 3000);
    const double upward = random.pick(vector<double>{0.1, 0.25, 0.5});
    const string alphabet = random.pick(vector<string>{"ab", "a..", "abcxyzABCXYZ0189._"});
    string path;
    while (ssize(path) < length) {
        path += '/';
        if (random.chance(upward)) {
            path += "..";
        } else if (random.chance(0.3)) {
            path += random.pick(vector<string>{"", ".", "..."});
        } else {
            for (int i = random.between(1, 4); i > 0; --i) path += random.pick(alphabet);
        }
    }
    path.resize(length);
    return {path};
}
