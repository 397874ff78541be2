// The constraint lines say all that is promised.
bool valid(const string&, const string&) {
    return true;
}

// Random words seldom follow a pattern, so write the pattern out, and perhaps spoil it after.
tuple<string, string> generate(kit::Random& random, int size) {
    const int letters = random.between(1, random.chance(0.7) ? 4 : 26);
    const char last_letter = random.pick(string("cz"));
    const int longest = random.pick(vector<int>{2, 4, 9});
    vector<string> words(letters);
    for (string& word : words) {
        word.resize(random.between(1, longest));
        for (char& letter : word) letter = random.between('a', last_letter);
    }
    string pattern(clamp(size / 2, 1, 300), 'a');
    string s;
    for (char& letter : pattern) {
        letter += random.between(0, letters - 1);
        s += (s.empty() ? "" : " ") + words[letter - 'a'];
    }
    const int place = random.between(0, ssize(pattern) - 1);
    if (random.chance(0.25)) pattern[place] = random.between('a', 'e');
    if (random.chance(0.1) && pattern.size() > 1) pattern.pop_back();
    if (random.chance(0.1) && pattern.size() < 300) pattern += random.pick(pattern);
    return {pattern, s};
}
