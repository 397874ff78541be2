// The functions of the notation.

#include <array>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// A function that is an operator.
struct Function {
    std::string_view name;
    Op op;
    size_t arguments = 1;
};

constexpr std::array<Function, 13> operator_functions{{
    {"abs", Op::Abs},
    {"sqrt", Op::Root},
    {"floor", Op::Floor},
    {"log2", Op::Log2},
    {"log10", Op::Log10},
    {"popcount", Op::Popcount},
    {"pow", Op::Power, 2},
    {"choose", Op::Choose, 2},
    {"ncr", Op::Choose, 2},
    {"gcd", Op::Gcd, 2},
    {"bitand", Op::BitAnd, 2},
    {"bitor", Op::BitOr, 2},
    {"xor", Op::BitXor, 2},
}};

/// After `count(`: `grid[i][j] > 0`, or `s, 'L'`.
Expr read_count(Reader& reader) {
    const auto of_value = reader.attempt([&] {
        const Expr list = read_operand(reader);
        reader.words.expect_symbol(",");
        const Expr value = read_operand(reader);
        if (!reader.words.sees_symbol(")")) reader.words.give_up();
        const bool of_words = value.op == Op::Text && value.text.size() != 1;
        return compare(Op::Equal, of_words ? each_element(list) : each_scalar(list), value);
    });
    return aggregate(Op::Sum, of_value ? *of_value : read_condition(reader));
}

Expr applied(const std::string& name, const std::vector<Expr>& parts) {
    const Function* found = find_by(operator_functions, name, &Function::name);
    const size_t wanted = found ? found->arguments : 1;
    Expr first = parts[0];
    if ((name == "min" || name == "max") && parts.size() > 1) {
        for (size_t at = 1; at < parts.size(); ++at)
            first =
                combine(name == "min" ? Op::Min : Op::Max, as_number(first), as_number(parts[at]));
        return first;
    }
    if (parts.size() != wanted)
        fail("{} takes {}", name, wanted == 1 ? "one argument" : "two arguments");
    if (name == "len") return length_of(first);
    if (name == "words") return word_count(first);
    if (name == "sum") return aggregate(Op::Sum, first);
    if (name == "product") return aggregate(Op::Product, first);
    if (name == "min") return aggregate(Op::Least, first);
    if (name == "max") return aggregate(Op::Greatest, first);
    first = as_number(first);
    if (name == "digits") return digit_count(first);
    if (found)
        return wanted == 1 ? combine(found->op, first)
                           : combine(found->op, first, as_number(parts[1]));
    const Expr negated = combine(Op::Subtract, constant(0), first);
    return combine(Op::Subtract, constant(0), combine(Op::Floor, negated));
}

Expr read_application(Reader& reader, const std::string& name) {
    if (name == "count") return read_count(reader);
    if (name == "calls") return {.op = Op::Earlier, .id = read_method_set(reader)};
    std::vector<Expr> parts{read_operand(reader)};
    while (reader.words.accept_symbol(",")) parts.push_back(read_operand(reader));
    return applied(name, parts);
}

}  // namespace

Expr digit_count(const Expr& number) {
    const Expr size = combine(Op::Max, combine(Op::Abs, number), constant(1));
    return combine(Op::Add, combine(Op::Floor, combine(Op::Log10, size)), constant(1));
}

std::optional<Expr> read_function(Reader& reader) {
    TokenStream& words = reader.words;
    if (!words.sees_symbol("(", 1)) return std::nullopt;
    const std::string name = words.peek().folded;
    // Prose may put a remark in brackets after a noun.
    const bool is_noun = words.sees("product|words|digits|calls");
    if (is_noun ? !words.peek(1).glued
                : !words.sees("min|max|sum|count|len|ceil") &&
                      !contains(operator_functions, name, &Function::name))
        return std::nullopt;
    words.position += 2;
    Expr result = read_application(reader, name);
    words.expect_symbol(")");
    return result;
}

}  // namespace judge::rules
