// The constraint lines say all that is promised.
bool valid(const vector<string>&, const string&) {
    return true;
}

// Random names share hardly more than a letter with the word, so start each with a piece of it.
tuple<vector<string>, string> generate(kit::Random& random, int size) {
    const char last = random.pick(string("bcz"));
    const auto letters = [&](long long length) {
        string text;
        while (ssize(text) < length) text += static_cast<char>(random.between('a', last));
        return text;
    };
    const int longest = clamp(size / 2, 2, random.chance(0.5) ? 16 : 1000);
    const string word = letters(random.between(longest / 2, longest));
    set<string> names = {letters(1)};
    int room = min(3 * size, 19'999);
    while (names.size() < 1000) {
        string name = word.substr(0, random.between(0, ssize(word)));
        name += letters(random.between(name.empty() ? 1 : 0, 3));
        room -= name.size();
        if (room < 0) break;
        names.insert(name);
    }
    vector<string> products(names.begin(), names.end());
    random.shuffle(products);
    return {products, word};
}
