using Pairs = vector<vector<string>>;

// Variables that equations have linked share a group, and have sizes that fit those equations.
class Ratios {
public:
    optional<double> known(const string& top, const string& bottom) {
        const Variable& first = variable(top);
        const Variable& second = variable(bottom);
        if (first.group != second.group) return nullopt;
        return first.size / second.size;
    }

    void link(const string& top, const string& bottom, double ratio) {
        const Variable first = variable(top);
        const Variable second = variable(bottom);
        for (auto& [name, other] : variables_) {
            if (other.group != first.group) continue;
            other = {second.group, other.size / first.size * ratio * second.size};
        }
    }

private:
    struct Variable {
        string group;
        double size;
    };

    const Variable& variable(const string& name) {
        return variables_.try_emplace(name, Variable{name, 1}).first->second;
    }

    map<string, Variable> variables_;
};

bool agree(double first, double second) {
    return abs(first / second - 1) < 1e-12;
}

// The equations do not contradict each other.
bool valid(const Pairs& equations, const vector<double>& values, const Pairs&) {
    Ratios ratios;
    for (size_t i = 0; i < equations.size(); ++i) {
        const optional<double> known = ratios.known(equations[i][0], equations[i][1]);
        if (!known) ratios.link(equations[i][0], equations[i][1], values[i]);
        if (known && !agree(*known, values[i])) return false;
    }
    return true;
}

// Few names make long paths. An equation that closes a cycle takes the value that the others imply.
tuple<Pairs, vector<double>, Pairs> generate(kit::Random& random, int size) {
    const int count = clamp(size / 2, 1, 20);
    const int longest = random.pick(vector<int>{1, 2, 5});
    const string alphabet = longest == 2 ? "abc1" : "abcdefghijklmnopqrstuvwxyz0123456789";
    vector<string> names(random.between(count / 2 + 2, count + 3));
    for (string& name : names) {
        for (int i = random.between(1, longest); i > 0; --i) name += random.pick(alphabet);
    }
    const bool is_round = random.chance(0.6);
    const bool is_chain = random.chance(0.2);
    Pairs equations;
    vector<double> values;
    Ratios ratios;
    for (int tries = 0; ssize(equations) < count; ++tries) {
        const bool follows = is_chain && tries + 1 < ssize(names);
        const string top = follows ? names[tries] : random.pick(names);
        const string bottom = follows ? names[tries + 1] : random.pick(names);
        if (top == bottom && random.chance(0.95)) continue;
        const optional<double> known = ratios.known(top, bottom);
        double value = is_round ? random.pick(vector<double>{0.25, 0.5, 1, 2, 3, 5, 20})
                                : random.between(1, 2000) / 100.0;
        if (known) value = round(*known * 1e5) / 1e5;
        if (known && (value > 20 || !agree(value, *known))) continue;
        if (!known) ratios.link(top, bottom, value);
        equations.push_back({top, bottom});
        values.push_back(value);
    }
    if (random.chance(0.5)) names.emplace_back("z");
    Pairs queries(random.between((count + 1) / 2, count));
    for (vector<string>& query : queries) query = {random.pick(names), random.pick(names)};
    return {equations, values, queries};
}
