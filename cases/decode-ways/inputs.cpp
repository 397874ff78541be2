// The count fits in an int. That of a part of s need not, as a bad zero can undo it.
bool valid(const string& s) {
    constexpr long long tooMany = INT_MAX + 1LL;
    long long before = 0;
    long long ways = 1;
    for (size_t i = 0; i < s.size(); ++i) {
        const bool joins = i > 0 && (s[i - 1] == '1' || (s[i - 1] == '2' && s[i] <= '6'));
        before = exchange(ways, min(tooMany, (s[i] == '0' ? 0 : ways) + (joins ? before : 0)));
    }
    return ways < tooMany;
}

// Whether the count of each prefix and each suffix fits in an int, as the usual tables assume.
bool fitsOnTheWay(const string& s) {
    for (size_t length = 1; length <= s.size(); ++length) {
        if (!valid(s.substr(0, length)) || !valid(s.substr(s.size() - length))) return false;
    }
    return true;
}

// Long random strings seldom decode, so encode a text, and then sometimes change a digit.
tuple<string> generate(kit::Random& random, int size) {
    const int length = clamp(size, 1, 100);
    const double onesAndTwos = random.real(0, 1);
    string s;
    while (ssize(s) < length) {
        const string code = to_string(random.between(1, random.chance(onesAndTwos) ? 2 : 26));
        if (!valid(s + code)) break;
        s += code;
    }
    if (ssize(s) > length) s.pop_back();
    if (random.chance(0.4)) {
        string changed = s;
        changed[random.between(0, ssize(s) - 1)] = random.pick(string("00000123456789"));
        s = changed;
    }
    while (!fitsOnTheWay(s)) s.pop_back();
    return {s};
}
