// The constraint lines say all that is promised.
bool valid(const string&, const vector<string>&) {
    return true;
}

// Random text seldom holds a chain, so build it from chains, single words and stray letters.
tuple<string, vector<string>> generate(kit::Random& random, int size) {
    const int length = clamp(size, 1, 10'000);
    const int width = random.between(1, random.chance(0.7) ? 3 : clamp(length / 4, 1, 30));
    const char last_letter = random.pick(string("abbcz"));
    const int most = random.chance(0.1) ? length : length / width / 2;
    vector<string> words(random.between(1, clamp(most, 1, 5000)), string(width, 'a'));
    for (string& word : words) {
        for (char& letter : word) letter = random.between('a', last_letter);
    }
    string s;
    while (ssize(s) < length) {
        if (random.chance(0.4)) {
            random.shuffle(words);
            for (const string& word : words) s += word;
        } else if (random.chance(0.6)) {
            s += random.pick(words);
        } else {
            s.push_back(random.between('a', last_letter));
        }
    }
    s.resize(length);
    random.shuffle(words);
    return {s, words};
}
