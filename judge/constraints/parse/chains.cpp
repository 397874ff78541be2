
#include "constraints/parse/reader.hpp"

namespace judge::rules {
namespace {

constexpr std::string_view comparison_signs = "<|<=|>|>=|==|=|!=";

/// Groups of operands, with a sign between each two: `1 <= m, n <= 300`.
struct Chain {
    std::vector<std::vector<Expr>> groups;
    Strings signs;
};

bool is_char(const Expr& expr) {
    return expr.op != Op::Length && expr.type.is(Type::Char);
}

const Expr* find_unknown(const Expr& expr) {
    const Expr* found = nullptr;
    any_part(expr, [&](const Expr& part) {
        if (part.op == Op::Unknown) found = &part;
        return found != nullptr;
    });
    return found;
}

/// Reads `s[i] == 0` as the digit, and `nums[i] == '0'` as the number.
void match_digit(const Expr& place, Expr& literal) {
    if (place.op != Op::Item || literal.op != Op::Number || is_char(place) == is_char(literal))
        return;
    const Real digit = is_char(literal) ? literal.number - '0' : literal.number;
    if (digit < 0 || digit > 9) fail("a character is compared with a number");
    literal = is_char(place) ? constant('0' + digit, Type::Char) : constant(digit);
}

/// Stops before a comma that starts another chain, as in `1 <= a <= 5, 1 <= b <= 6`.
Chain read_links(Reader& reader) {
    TokenStream& words = reader.words;
    Chain chain;
    while (true) {
        std::vector<Expr> group{read_operand(reader)};
        const size_t after_first = words.position;
        while (words.accept_symbol(",")) {
            auto more = words.sees("and|or|for|where|then")
                            ? std::nullopt
                            : reader.attempt([&] { return read_operand(reader); });
            if (!more) {
                --words.position;
                break;
            }
            group.push_back(std::move(*more));
        }
        if (group.size() > 1 && !chain.signs.empty() && words.sees(comparison_signs)) {
            const bool has_constant = contains(group, Op::Number, &Expr::op);
            if (has_constant || words.peek().text[0] != chain.signs.back()[0] ||
                !words.sees("<|<=|>|>=")) {
                words.position = after_first;
                group.resize(1);
            }
        }
        chain.groups.push_back(std::move(group));
        if (!words.sees(comparison_signs)) break;
        chain.signs.push_back(words.next().text);
        if (chain.signs.back() == "=") chain.signs.back() = "==";
    }
    if (chain.signs.empty()) words.give_up();
    return chain;
}

/// Solves `side == known` for the one unknown name in `side`. Rounds down, so that the equation,
/// read again, demands a whole solution.
std::optional<Expr> solve(const Expr& side, const Expr& known) {
    if (side.op == Op::Unknown) return known;
    if (side.parts.size() != 2 || known.is_container()) return std::nullopt;
    const Expr& left = side.parts[0];
    const Expr& right = side.parts[1];
    if ((side.op == Op::Multiply && left == right) ||
        (side.op == Op::Power && right == constant(2))) {
        return solve(left, combine(Op::Floor, combine(Op::Root, known)));
    }
    const bool on_left = find_unknown(left) != nullptr;
    const Expr& inner = on_left ? left : right;
    const Expr& other = on_left ? right : left;
    if (other.op != Op::Number) return std::nullopt;
    if (side.op == Op::Add) return solve(inner, combine(Op::Subtract, known, other));
    if (side.op == Op::Subtract && on_left) return solve(inner, combine(Op::Add, known, other));
    if (side.op != Op::Multiply || other.number <= 0) return std::nullopt;
    return solve(inner, combine(Op::Floor, combine(Op::Divide, known, other)));
}

/// Gives the unknown name in `side` its meaning. In `n == grid[i].length` it is one number for all
/// rows; in `xi == points[i][0]` it is one a row.
bool define(Reader& reader, const Expr& side, Expr known, Rules& rules) {
    const Expr* unknown = find_unknown(side);
    if (unknown == nullptr || find_unknown(known) != nullptr) return false;
    if (!any_part(known, [](const Expr& part) { return part.is_place(); })) return false;
    const bool has_subscript = unknown->text.size() > 1 && unknown->text.ends_with('i');
    std::optional<Expr> each_row;
    if (known.op == Op::Length && !known.parts.empty() && !has_subscript) {
        each_row = known;
        if (known.parts.back() == constant(0)) each_row->parts.back() = variable(named_variables);
        known = first_of(known);
    }
    const std::optional<Expr> meaning = solve(side, known);
    if (!meaning) return false;
    if (each_row) rules.push_back(relation(*each_row, Op::Equal, known));
    reader.scope.meanings[unknown->text] = {*meaning};
    return true;
}

bool define_one(Reader& reader, const Chain& chain, Rules& rules) {
    for (size_t at = 0; at < chain.signs.size(); ++at) {
        if (chain.signs[at] != "==") continue;
        for (const Expr& left : chain.groups[at]) {
            for (const Expr& right : chain.groups[at + 1]) {
                if (define(reader, left, right, rules) || define(reader, right, left, rules))
                    return true;
            }
        }
    }
    return false;
}

Expr link(const std::string& sign, const Expr& left, const Expr& right) {
    if (sign == "==") return compare(Op::Equal, left, right);
    if (sign == "!=") return compare(Op::NotEqual, left, right);
    const Op op = sign.size() == 1 ? Op::Less : Op::LessEqual;
    return sign[0] == '<' ? compare(op, left, right) : compare(op, right, left);
}

/// In `0 <= u != v < n` both ends have both bounds, and in `a != b != c` all three differ.
void merge_unequal_groups(Chain& chain, Rules& rules) {
    if (contains(chain.signs, "==")) return;
    for (size_t at = 0; at < chain.signs.size();) {
        if (chain.signs[at] != "!=") {
            ++at;
            continue;
        }
        auto& group = chain.groups[at];
        const auto& next = chain.groups[at + 1];
        for (const Expr& left : group) {
            for (const Expr& right : next) rules.push_back(relation(link("!=", left, right)));
        }
        append(group, next);
        chain.groups.erase(chain.groups.begin() + at + 1);
        chain.signs.erase(chain.signs.begin() + at);
    }
}

/// In `a[i].length == b[j].length == 2`, each is compared with the one that has no index.
const Expr* equality_pivot(const Chain& chain, size_t at) {
    while (at > 0 && chain.signs[at - 1] == "==") --at;
    const Expr* pivot = nullptr;
    for (; at < chain.groups.size(); ++at) {
        const Expr& operand = chain.groups[at][0];
        if (operand.op == Op::Number) return &operand;
        if (pivot == nullptr && free_variables(operand) == 0) pivot = &operand;
        if (at == chain.signs.size() || chain.signs[at] != "==") break;
    }
    return pivot;
}

bool is_next_item(Expr item, const Expr& next) {
    if (item.op != Op::Item || item.parts.empty() || item.parts[0].op != Op::Variable) return false;
    item.parts[0] = combine(Op::Add, item.parts[0], constant(1));
    return item == next;
}

/// `queries[i].length == 2 or 3`.
void read_other_values(Reader& reader, Rules& rules) {
    TokenStream& words = reader.words;
    Expr& condition = *rules.back()->condition;
    if (condition.op != Op::Equal) return;
    const Expr subject = condition.parts[0];
    while (words.sees("or")) {
        const auto other = reader.attempt([&] {
            words.next();
            Expr value = read_operand(reader);
            if (words.sees(comparison_signs) || value.op != Op::Number) words.give_up();
            return value;
        });
        if (!other) return;
        condition = combine(Op::Or, condition, compare(Op::Equal, subject, *other));
    }
}

}  // namespace

Expr compare(Op op, Expr left, Expr right) {
    if (!left.is_container() && !right.is_container()) {
        left = as_number(std::move(left));
        right = as_number(std::move(right));
        match_digit(left, right);
        match_digit(right, left);
        return combine(op, std::move(left), std::move(right));
    }
    if (!left.is_container()) std::swap(left, right);
    const bool with_text = right.op == Op::Text && left.type.is(Type::String);
    const bool alike = right.is_container() && left.type == right.type;
    if ((op != Op::Equal && op != Op::NotEqual) || !(with_text || alike)) as_number(left);
    const Expr equal = with_text ? Expr{.op = Op::OneOf, .parts = {left}, .words = {right.text}}
                                 : combine(Op::Same, left, right);
    return op == Op::Equal ? equal : combine(Op::Not, equal);
}

Rules read_chain(Reader& reader) {
    const size_t start = reader.words.position;
    Rules rules;
    Chain chain;
    do {
        reader.words.position = start;
        reader.defining = true;
        auto links = reader.attempt([&] { return read_links(reader); });
        reader.defining = false;
        // Read strictly, a faulty line names its first fault.
        chain = links ? std::move(*links) : read_links(reader);
    } while (define_one(reader, chain, rules));
    for (const auto& group : chain.groups) {
        for (const Expr& operand : group) {
            if (const Expr* unknown = find_unknown(operand)) reader.fail_unknown(unknown->text);
        }
    }
    const bool is_one_equation = chain.signs == Strings{"=="} && chain.groups[0].size() == 1;
    if (is_one_equation && chain.groups[1].size() > 1)
        fail("write 'is either 1, 2 or 3' for a choice");
    merge_unequal_groups(chain, rules);
    for (size_t at = 0; at < chain.signs.size(); ++at) {
        const std::string& sign = chain.signs[at];
        const Expr* pivot = sign == "==" && !is_one_equation ? equality_pivot(chain, at) : nullptr;
        for (const Expr& left : chain.groups[at]) {
            for (const Expr& right : chain.groups[at + 1]) {
                // In `1 <= a[i] < a[i + 1] <= 100`, the last bound is on every item.
                const bool ends_order =
                    at > 0 && right.op == Op::Number && is_next_item(chain.groups[at - 1][0], left);
                rules.push_back(relation(link(sign, ends_order ? chain.groups[at - 1][0] : left,
                                              pivot ? *pivot : right)));
                if (pivot) rules.push_back(relation(link(sign, right, *pivot)));
            }
        }
    }
    if (is_one_equation) read_other_values(reader, rules);
    return rules;
}

Rules read_unequal_row(Reader& reader) {
    TokenStream& words = reader.words;
    const Expr row = read_operand(reader);
    if (!row.is_vector() || !words.accept(R"(!= \[)")) words.give_up();
    std::optional<Expr> differs;
    size_t width = 0;
    do {
        const Expr column =
            compare(Op::NotEqual, item_at(row, constant(width++)), read_operand(reader));
        differs = differs ? combine(Op::Or, *differs, column) : column;
    } while (words.accept_symbol(","));
    words.expect_symbol("]");
    return {relation(
        combine(Op::Or, *differs, compare(Op::NotEqual, length_of(row), constant(width))))};
}

Rules read_tuple(Reader& reader) {
    TokenStream& words = reader.words;
    const Expr row = read_operand(reader);
    words.expect("=|==");
    const bool is_round = words.accept_symbol("(");
    if (!is_round) words.expect_symbol("[");
    Strings names;
    do {
        if (words.peek().kind != Token::Word) words.give_up();
        if (contains(names, words.peek().text)) words.give_up();
        names.push_back(words.next().text);
    } while (words.accept_symbol(","));
    words.expect_symbol(is_round ? ")" : "]");
    if (!row.is_vector()) fail("only a list has columns to name");
    const Scope::Tuple* known = reader.scope.tuple_at(row);
    if (known != nullptr && known->names.size() != names.size()) {
        fail("another line gives these rows {}", counted(known->names.size(), "column"));
    }
    if (known == nullptr) reader.scope.tuples.push_back({row, names});
    for (size_t at = 0; at < names.size(); ++at) {
        const Expr column = item_at(row, constant(at));
        auto& meanings = reader.scope.meanings[names[at]];
        const bool is_parameter = !meanings.empty() && meanings[0].parts.empty();
        if (is_parameter && !reader.model.signature.is_design()) {
            fail("'{}' is also a parameter", names[at]);
        }
        add_once(meanings, column);
    }
    return {relation(length_of(row), Op::Equal, constant(names.size()))};
}

}  // namespace judge::rules
