// The result, unless it is undefined or does not fit in an int.
optional<long long> combine(long long left, char sign, long long right) {
    if (sign == '/' && right == 0) return nullopt;
    const long long result = sign == '+'   ? left + right
                             : sign == '-' ? left - right
                             : sign == '*' ? left * right
                                           : left / right;
    if (result < INT_MIN || result > INT_MAX) return nullopt;
    return result;
}

// The tokens form one expression, which never divides by zero or leaves the range of an int.
bool valid(const vector<string>& tokens) {
    vector<long long> values;
    for (const string& token : tokens) {
        if (isdigit(token.back())) {
            values.push_back(stoi(token));
            continue;
        }
        if (values.size() < 2) return false;
        const long long right = values.back();
        values.pop_back();
        const auto result = combine(values.back(), token[0], right);
        if (!result) return false;
        values.back() = *result;
    }
    return values.size() == 1;
}

// Few lists of random tokens are expressions, so build one, evaluating it on the way.
tuple<vector<string>> generate(kit::Random& random, int size) {
    int numbersLeft = clamp(size / 2 + 1, 1, 5000);
    const int bound = random.chance(0.5) ? 9 : 200;
    const double deeper = random.pick(vector<double>{0.0, 0.5, 0.5, 1.0});
    vector<string> tokens;
    vector<long long> values;
    while (numbersLeft > 0 || values.size() > 1) {
        if (values.size() < 2 || (numbersLeft > 0 && random.chance(deeper))) {
            values.push_back(random.between(-bound, bound));
            tokens.push_back(to_string(values.back()));
            --numbersLeft;
            continue;
        }
        // Some operator always fits: + if the signs differ, and - if they agree.
        const char sign = random.pick(string("+-*/"));
        const auto result = combine(values[values.size() - 2], sign, values.back());
        if (!result) continue;
        values.pop_back();
        values.back() = *result;
        tokens.emplace_back(1, sign);
    }
    return {tokens};
}
