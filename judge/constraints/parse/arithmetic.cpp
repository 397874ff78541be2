#include <algorithm>
#include <cmath>

#include "constraints/parse/reader.hpp"

namespace judge::rules {
namespace {

constexpr int max_nesting = 24;

Expr read_signed(Reader& reader);

Expr arithmetic(Op op, Expr left, Expr right) {
    return combine(op, as_number(std::move(left)), as_number(std::move(right)));
}

/// A lone name in brackets is an index that takes every value, unless it stands for a number.
Expr read_index(Reader& reader) {
    const Token& token = reader.words.peek();
    if (token.kind == Token::Word && reader.words.sees_symbol("]", 1)) {
        const bool is_usual = reader.words.sees("i|j|k");
        const bool may_be = (token.text.size() == 1 || reader.words.sees("row|col|idx")) &&
                            !reader.words.sees("n|m") && token.text[0] >= 'a';
        if (is_usual || (may_be && !reader.scope.meanings.contains(token.text))) {
            return variable(reader.words.next().folded[0] - 'a');
        }
    }
    Expr index = read_number(reader);
    if (index.op == Op::Number && (index.number < 0 || index.number != std::floor(index.number))) {
        fail("an index must be a whole number from 0 up");
    }
    return index;
}

/// In `endi < starti+1`, the `+1` was part of the subscript before the text was flattened.
void read_shifted_subscript(Reader& reader, const std::string& name, Expr& column) {
    TokenStream& words = reader.words;
    const bool shifted = (words.sees_symbol("+") || words.sees_symbol("-")) && words.peek().glued &&
                         words.peek(1).glued && words.peek(1).text == "1";
    if (!shifted || !name.ends_with('i') || free_variables(column) == 0) return;
    if (column.op != Op::Item || std::ranges::count(words.tokens(), name, &Token::text) < 2) {
        fail("'{}{}1' may be a subscript or a sum", name, words.peek().text);
    }
    const Op op = words.next().text == "+" ? Op::Add : Op::Subtract;
    words.next();
    column.parts[0] = combine(op, column.parts[0], constant(1));
}

/// After the name in "word in search": that method's parameter, and no other's.
std::optional<Expr> read_method_parameter(Reader& reader, const std::string& name) {
    const ConstraintModel& model = reader.model;
    const Method* method = model.signature.find_method(reader.words.peek(1).text);
    if (method == nullptr || !reader.words.sees("in")) return std::nullopt;
    const Parameter* found = find_by(method->parameters, name, &Parameter::name);
    if (found == nullptr) return std::nullopt;
    // After several methods, the name keeps all its meanings, if no other method has it.
    const bool lists_more = is_phrase(reader.words.peek(2).folded, ",|and") &&
                            model.signature.find_method(reader.words.peek(3).text) != nullptr;
    reader.words.next();
    if (lists_more) {
        const uint64_t listed = read_method_set(reader);
        for (const Expr& meaning : reader.scope.meanings.at(name)) {
            if ((methods_used(model, meaning) & listed) == 0)
                fail("write a line for each method's '{}'", name);
        }
        return std::nullopt;
    }
    reader.words.next();
    return model.place_of(model.first_argument[method - model.signature.methods.data()] +
                          (found - method->parameters.data()));
}

Expr read_place(Reader& reader) {
    TokenStream& words = reader.words;
    const std::string name =
        words.accept("(node|treenode|listnode) . (val|value)") ? "Node.val" : words.next().text;
    std::optional<Expr> place = reader.look_up(name);
    if (!place && (name == "i" || name == "j")) return variable(name[0] - 'a');
    if (!place && name == "true") return constant(1);
    if (!place && name == "false") return constant(0);
    if (!place) {
        if (!reader.defining || words.sees_symbol("[") || words.sees_symbol(".")) {
            reader.fail_unknown(name);
        }
        return {.op = Op::Unknown, .text = name};
    }
    if (const auto own = read_method_parameter(reader, name)) place = own;
    read_shifted_subscript(reader, name, *place);
    while (words.sees_symbol("[") && words.peek().glued) {
        words.next();
        if (!place->is_container()) fail("'{}' has more indices than dimensions", name);
        if (place->type.is_binary_tree()) fail("a tree has no indices; write Node.val");
        place = item_at(std::move(*place), read_index(reader));
        words.expect_symbol("]");
    }
    if (!words.accept(". (length|size|len)")) return *place;
    if (words.accept_symbol("(")) words.expect_symbol(")");
    if (!place->is_container()) fail("'{}' has no length here", name);
    return length_of(std::move(*place));
}

Expr read_primary(Reader& reader) {
    TokenStream& words = reader.words;
    const Token& token = words.peek();
    if (token.kind == Token::Number) {
        const Real number = words.next().number;
        return constant(number, number == std::floor(number) ? Type::Int : Type::Double);
    }
    if (token.kind == Token::Quoted) return {.op = Op::Text, .text = words.next().text};
    if (words.accept_symbol("(")) {
        Expr inner = read_operand(reader);
        words.expect_symbol(")");
        return inner;
    }
    if (words.accept_symbol("|")) {
        Expr inner = read_operand(reader);
        words.expect_symbol("|");
        return inner.is_container() ? length_of(inner) : combine(Op::Abs, as_number(inner));
    }
    if (token.kind != Token::Word) words.give_up();
    if (auto result = read_function(reader)) return *result;
    if (words.sees("the [total] (number|length|sum) of") && reader.nesting < 4) {
        const std::vector<Subject> named = read_subjects(reader);
        if (named.size() != 1) words.give_up();
        return named[0].expr;
    }
    const Strings spelled{"zero", "one",   "two",   "three", "four", "five",
                          "six",  "seven", "eight", "nine",  "ten"};
    const auto found = std::ranges::find(spelled, token.folded);
    if (found == spelled.end() || reader.scope.meanings.contains(token.text))
        return read_place(reader);
    words.next();
    return constant(found - spelled.begin());
}

Expr read_power(Reader& reader) {
    TokenStream& words = reader.words;
    const bool is_literal = words.peek().kind == Token::Number;
    Expr base = read_primary(reader);
    if (words.accept_symbol("!")) base = combine(Op::Factorial, as_number(std::move(base)));
    if (words.accept("^|**")) return arithmetic(Op::Power, std::move(base), read_signed(reader));
    // `2n`
    if (is_literal && words.peek().glued && words.peek().kind == Token::Word) {
        return arithmetic(Op::Multiply, std::move(base), read_signed(reader));
    }
    return base;
}

Expr read_signed(Reader& reader) {
    if (++reader.nesting > max_nesting) fail("the expression nests too deeply");
    Expr result = reader.words.accept_symbol("-")
                      ? arithmetic(Op::Subtract, constant(0), read_signed(reader))
                      : read_power(reader);
    --reader.nesting;
    return result;
}

Expr read_product(Reader& reader) {
    TokenStream& words = reader.words;
    Expr result = read_signed(reader);
    while (true) {
        const bool is_cross =
            words.sees("x") && (words.peek(1).kind == Token::Number ||
                                reader.scope.meanings.contains(words.peek(1).text));
        if (!is_cross && !words.sees("*|/|%")) return result;
        const std::string sign = words.next().text;
        const Op op = sign == "/" ? Op::Divide : sign == "%" ? Op::Modulo : Op::Multiply;
        result = arithmetic(op, std::move(result), read_signed(reader));
    }
}

}  // namespace

Expr as_number(Expr expr) {
    if (expr.is_container()) {
        fail("a {} is not a number; use its items or its .length", to_cpp(expr.type));
    }
    if (expr.op != Op::Text) return expr;
    if (expr.text.size() != 1) fail("\"{}\" is not a number", abridge(expr.text, 30));
    return constant(static_cast<unsigned char>(expr.text[0]), Type::Char);
}

Expr aggregate(Op op, Expr expr) {
    if (expr.is_container() && free_variables(expr) != 0) {
        fail("it is unclear whether the total is of one row or of all");
    }
    expr = as_number(each_scalar(std::move(expr)));
    if (free_variables(expr) == 0 || find_loop_place(expr) == nullptr) {
        fail("sum, min and max of one argument need the items of one list");
    }
    return combine(op, std::move(expr));
}

Expr read_operand(Reader& reader) {
    Expr result = read_product(reader);
    while (reader.words.sees("+|-")) {
        const Op op = reader.words.next().text == "+" ? Op::Add : Op::Subtract;
        result = arithmetic(op, std::move(result), read_product(reader));
    }
    return result;
}

Expr read_number(Reader& reader) {
    return as_number(read_operand(reader));
}

}  // namespace judge::rules
