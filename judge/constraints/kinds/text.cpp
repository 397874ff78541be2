// Spaces and leading zeros in a string. Each comes down to relations between its characters.

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// No space at either end.
Rules trimmed_text_rules(const Expr& text) {
    const Expr space = constant(' ', Type::Char);
    const Expr last = combine(Op::Subtract, length_of(text), constant(1));
    return {relation(item_at(text, constant(0)), Op::NotEqual, space),
            relation(item_at(text, last), Op::NotEqual, space)};
}

/// No two spaces together.
Rules spaced_words_rules(const Expr& text) {
    const Expr space = constant(' ', Type::Char);
    const Expr index = variable(named_variables + text.parts.size());
    const Expr next = item_at(text, combine(Op::Add, index, constant(1)));
    Rules rules{relation(combine(Op::Or, compare(Op::NotEqual, item_at(text, index), space),
                                 compare(Op::NotEqual, next, space)))};
    // Whether the text may start or end with a space is left open.
    for (const RulePointer& rule : trimmed_text_rules(text)) rules.push_back(tentative(rule));
    return rules;
}

std::optional<Rules> read_spacing(Reader& reader) {
    TokenStream& words = reader.words;
    if (words.accept("there (is|are) no leading (or|and) trailing spaces")) {
        const Expr text =
            words.accept("in") ? read_operand(reader) : the_only(reader.strings(), "string");
        return trimmed_text_rules(text);
    }
    if (words.accept("there is (a single|single|exactly one) space between [every two|two] "
                     "consecutive words")) {
        return spaced_words_rules(words.accept("of|in") ? read_operand(reader)
                                                        : the_only(reader.strings(), "string"));
    }
    if (!words.accept("([all] [the]|every two consecutive) (words|tokens) (in|of|are)"))
        return std::nullopt;
    const bool named = words.tokens()[words.position - 1].folded != "are";
    const std::vector<Subject> texts =
        named ? read_subjects(reader)
              : std::vector<Subject>{{the_only(reader.strings(), "string")}};
    words.expect(
        "[are [guaranteed to be]|will be] separated by (a single|exactly "
        "one|one|single) (space|spaces)");
    Rules rules;
    for (const Subject& text : texts) append(rules, spaced_words_rules(text.expr));
    return rules;
}

std::optional<Rules> read_spaced_words(Reader& reader, const Expr& place) {
    TokenStream& words = reader.words;
    words.skip(makeup_fillers);
    if (!place.is_string() || !words.accept("words separated by (a single|single) (space|spaces)"))
        return std::nullopt;
    Rules rules = spaced_words_rules(place);
    if (words.accept("[,] (without|with no) [any] leading (or|and) trailing spaces"))
        append(rules, trimmed_text_rules(place));
    return rules;
}

/// After "has no": "leading zeros", "leading or trailing spaces".
std::optional<Rules> read_padding(Reader& reader, const Expr& place) {
    TokenStream& words = reader.words;
    if (words.accept("leading (or|and|nor) trailing (spaces|space|whitespace)"))
        return trimmed_text_rules(place);
    if (words.accept("[two] consecutive spaces")) return spaced_words_rules(place);
    if (!words.accept("leading (zero|zeros|zeroes|0)")) return std::nullopt;
    words.accept("[,] except [for] [the] [number] (zero|0) [itself]");
    if (!place.is_container() && place.type.is_integer()) return Rules{};
    const Expr digits = place.type == Type{Type::String, 1} ? each_item(place) : place;
    return Rules{
        relation(combine(Op::Or, compare(Op::NotEqual, item_at(digits, constant(0)), constant(0)),
                         combine(Op::Equal, length_of(digits), constant(1))))};
}

std::optional<Rules> read_trimmed(Reader& reader, const Expr& text) {
    if (!reader.words.accept("(does|do) not (begin|start) or end with [a] (space|spaces)"))
        return std::nullopt;
    return trimmed_text_rules(text);
}

}  // namespace

extern constexpr Kind text_kind{
    .sentence = read_spacing,
    .predicate = read_trimmed,
    .makeup = read_spaced_words,
    .absence = read_padding,
};

}  // namespace judge::rules
