// The constraint lines say all that is promised.
bool valid(const vector<string>&) {
    return true;
}

// Random strings seldom begin alike, so make each one a damaged copy of one model.
tuple<vector<string>> generate(kit::Random& random, int size) {
    const int side = clamp<int>(sqrt(size) + 2, 2, 200);
    const char last_letter = random.pick(string("bdz"));
    string model(random.between(side / 2, side), 'a');
    for (char& letter : model) letter = random.between('a', last_letter);
    const int shared = random.between(0, ssize(model));
    vector<string> strs(random.between(side / 2, side), model);
    for (string& text : strs) {
        const int place = random.between(shared, ssize(model));
        if (random.chance(0.3)) {
            text.resize(place);
        } else if (place < ssize(text)) {
            text[place] = random.between('a', last_letter);
        }
    }
    return {strs};
}
