bool fits(long long value) {
    return value >= INT_MIN && value <= INT_MAX;
}

// Running totals must fit both within each bracket and with the brackets multiplied out.
bool valid(const string& s) {
    struct Bracket {
        long long total = 0;
        int sign = 1;        // Of the next operand.
        int outer_sign = 1;  // The product of the signs before the open brackets.
    };
    vector<Bracket> open(1);
    long long flat_total = 0;
    char previous = '(';
    for (size_t i = 0; i < s.size(); ++i) {
        const char token = s[i];
        if (token == ' ') continue;
        const bool follows_operand = previous == ')' || isdigit(previous);
        const bool needs_operand =
            token == '+' || token == ')' || (token == '-' && previous != '(');
        if (follows_operand != needs_operand) return false;
        const int flat_sign = open.back().outer_sign * open.back().sign;
        long long operand = 0;
        if (token == '(') {
            open.push_back({.outer_sign = flat_sign});
        } else if (token == ')') {
            operand = open.back().total;
            open.pop_back();
            if (open.empty()) return false;
        } else if (isdigit(token)) {
            operand = token - '0';
            while (fits(operand) && isdigit(s[i + 1])) operand = 10 * operand + (s[++i] - '0');
            if (!fits(operand)) return false;
            flat_total += flat_sign * operand;
        } else {
            open.back().sign = token == '+' ? 1 : -1;
        }
        const long long term = open.back().sign * operand;
        open.back().total += term;
        if (!fits(term) || !fits(open.back().total) || !fits(flat_total)) return false;
        previous = token;
    }
    return open.size() == 1 && (previous == ')' || isdigit(previous));
}

tuple<string> generate(kit::Random& random, int size) {
    const int length = clamp(2 * size, 1, 299'900);
    const double opening = random.pick(vector<double>{0.0, 0.3, 0.3, 0.6});
    const double closing = random.pick(vector<double>{0.05, 0.4, 0.6});
    const double spaces = random.pick(vector<double>{0.0, 0.2});
    const long long largest = random.pick(vector<long long>{9, 200, INT_MAX / length});
    string s;
    const auto write = [&](const string& token) {
        if (random.chance(spaces)) s += ' ';
        s += token;
    };
    int depth = 0;
    if (random.chance(0.2)) write("-");
    while (true) {
        for (; ssize(s) + depth < length && random.chance(opening); ++depth) {
            write("(");
            if (random.chance(0.2)) write("-");
        }
        write(to_string(random.between(0, largest)));
        for (; depth > 0 && ssize(s) + depth < length && random.chance(closing); --depth) {
            write(")");
        }
        if (ssize(s) + depth >= length) break;
        write(random.chance(0.5) ? "+" : "-");
    }
    write(string(depth, ')'));
    return {s};
}
