// "x is either 0 or 1", "x is in the range [1, n]", "s starts with a letter".

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// Calls `read_one` for each choice of a list, bracketed or not. It returns whether there was one.
template <class ReadOne>
void read_choice_list(Reader& reader, ReadOne read_one) {
    TokenStream& words = reader.words;
    words.skip(
        "only|either|one of|equal to|the|following|(in|from) the "
        "set|values|strings|integers|numbers|:");
    if (!words.sees(range_words)) words.accept("in");
    const std::string close = words.accept_symbol("[") ? "]" : words.accept_symbol("{") ? "}" : "";
    if (!read_one()) words.give_up();
    while (true) {
        const size_t before = words.position;
        if (words.accept(choice_separators) && read_one() && !words.sees("<|<=|>|>=|==|!=|is|are"))
            continue;
        words.position = before;
        break;
    }
    if (!close.empty()) words.expect_symbol(close);
    words.accept("only");
}

Rules read_words(Reader& reader, const Expr& subject) {
    Expr condition{.op = Op::OneOf, .parts = {subject}};
    read_choice_list(reader, [&] {
        if (reader.words.peek().kind != Token::Quoted) return false;
        condition.words.push_back(reader.words.next().text);
        return true;
    });
    return {relation(condition)};
}

Rules read_values(Reader& reader, const Expr& subject) {
    TokenStream& words = reader.words;
    if (words.sees("in") && words.sees_symbol("[", 1) && words.sees_symbol("]", 5)) {
        fail("two numbers in brackets may be a set or a range");
    }
    std::vector<std::pair<Expr, Expr>> ranges;
    read_choice_list(reader, [&] {
        const auto range = reader.attempt([&] {
            words.accept("(a|an) (integer|number|value)");
            if (words.accept(range_words)) return read_range(reader);
            Expr value = read_number(reader);
            if (words.sees("<|<=|>|>=|==|!=|is|are") ||
                (!ranges.empty() && free_variables(value) != 0))
                words.give_up();
            if (value.type.is(Type::Char)) value = compare(Op::Equal, subject, value).parts.at(1);
            return std::pair(value, value);
        });
        if (range) ranges.push_back(*range);
        return range.has_value();
    });
    std::optional<Expr> any;
    auto [least, greatest] = ranges[0];
    for (const auto& [low, high] : ranges) {
        const Expr inside = low == high ? compare(Op::Equal, subject, low)
                                        : combine(Op::And, compare(Op::LessEqual, low, subject),
                                                  compare(Op::LessEqual, subject, high));
        any = any ? combine(Op::Or, *any, inside) : inside;
        if (low != least) least = combine(Op::Min, least, low);
        if (high != greatest) greatest = combine(Op::Max, greatest, high);
    }
    if (ranges.size() == 1 && ranges[0].first == ranges[0].second) return {relation(*any)};
    // The outer bounds say nothing new, but they tell a generator where to look.
    Rules rules{relation(least, Op::LessEqual, subject),
                relation(subject, Op::LessEqual, greatest)};
    if (ranges.size() > 1) rules.push_back(relation(*any));
    return rules;
}

std::optional<Rules> read_first_or_last(Reader& reader, const Expr& place) {
    const bool at_end = reader.words.sees("ends|end");
    if (!reader.words.accept("(starts|start|begins|ends|end) with [a|an|the] [character|letter]"))
        return std::nullopt;
    const Expr index = at_end ? combine(Op::Subtract, length_of(place), constant(1)) : constant(0);
    return read_choices(reader, item_at(place, index));
}

}  // namespace

std::pair<Expr, Expr> read_range(Reader& reader) {
    TokenStream& words = reader.words;
    const bool bracketed = words.accept_symbol("[");
    Expr low = read_number(reader);
    words.expect(bracketed ? "," : "to|and|through");
    Expr high = read_number(reader);
    if (bracketed && words.accept_symbol(")")) {
        high = combine(Op::Subtract, high, constant(1));
    } else if (bracketed) {
        words.expect_symbol("]");
    }
    words.accept("\\( inclusive \\)");
    words.accept("[,] inclusive");
    return {std::move(low), std::move(high)};
}

Rules read_choices(Reader& reader, const Expr& subject) {
    if (subject.op == Op::Number || subject.op == Op::Text) reader.words.give_up();
    if (subject.op == Op::Item && subject.type.is(Type::Char))
        return {read_alphabet(reader, subject)};
    if (!subject.is_container()) return read_values(reader, subject);
    if (!subject.type.is(Type::String)) reader.words.give_up();
    if (auto rules = reader.attempt([&] { return read_words(reader, subject); })) return *rules;
    // "words[i] is a lowercase letter".
    if (!reader.words.sees("[either] (a|an)")) reader.words.give_up();
    return {read_alphabet(reader, each_item(subject)),
            relation(length_of(subject), Op::Equal, constant(1))};
}

extern constexpr Kind choices_kind{.predicate = read_first_or_last};

}  // namespace judge::rules
