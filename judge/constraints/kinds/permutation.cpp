// "a is a permutation of 1 to n", "t is an anagram of s".

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

Rules permutation_rules(const Expr& list, const Expr& low, const Expr& high) {
    const Expr items = each_item(list);
    const Expr count = combine(Op::Add, high, combine(Op::Subtract, constant(1), low));
    return Rules{relation(low, Op::LessEqual, items), relation(items, Op::LessEqual, high),
                 relation(length_of(list), Op::Equal, count),
                 distinct_rule(items, list.parts.size())};
}

std::optional<Rules> read_permutation(Reader& reader, const Subject& subject) {
    TokenStream& words = reader.words;
    if (!words.accept("(a|an) (permutation|anagram|rearrangement) of|permutations of"))
        return std::nullopt;
    const Expr& list = subject.expr;
    const Expr items = each_item(list);
    words.skip("all|the|integers|numbers|values");
    if (const auto source = reader.attempt([&] { return each_item(read_operand(reader)); })) {
        if (source->type != items.type || source->id == items.id || source->parts.size() != 1 ||
            items.parts.size() != 1) {
            fail("only another argument of the same type can be rearranged");
        }
        return Rules{
            rearrangement_rule(items, *source),
            relation(length_of(list), Op::Equal, length_of(reader.model.place_of(source->id)))};
    }
    if (!items.type.is_integer()) words.give_up();
    Expr low = constant(1);
    Expr high;
    if (words.accept("first")) {
        high = read_number(reader);
        words.expect("positive integers");
    } else if (words.sees_symbol("[") && words.peek(1).kind == Token::Number &&
               words.sees_symbol(",", 2) && words.peek(3).kind == Token::Number &&
               words.sees_symbol(",", 4)) {
        // "[0, 1, 2, ..., n - 1]"
        low = constant(words.peek(1).number);
        words.next();
        for (Real next = low.number;
             words.peek().kind == Token::Number && words.peek().number == next; ++next) {
            words.next();
            words.expect_symbol(",");
        }
        words.expect(". . . [,]");
        high = read_number(reader);
        words.expect_symbol("]");
    } else {
        words.accept(range_words);
        std::tie(low, high) = read_range(reader);
    }
    return permutation_rules(list, low, high);
}

/// After "contains": "every integer from 1 to n exactly once".
std::optional<Rules> read_each_once(Reader& reader, const Expr& list) {
    TokenStream& words = reader.words;
    if (!list.is_integer_list() ||
        !words.accept(
            "((each|every) (integer|number|value)|all [the] (integers|numbers|values))") ||
        !words.accept(range_words))
        return std::nullopt;
    const auto [low, high] = read_range(reader);
    if (!words.accept("exactly once")) return std::nullopt;
    return permutation_rules(list, low, high);
}

}  // namespace

extern constexpr Kind permutation_kind{.attribute = read_permutation, .makeup = read_each_once};

}  // namespace judge::rules
