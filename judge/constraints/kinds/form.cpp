// A string with a form: `s matches "\d+(,\d+)*"`, "s represents an integer in the range [1, 500]".

#include <cmath>

#include "constraints/kinds/common.hpp"
#include "constraints/pattern/pattern.hpp"

namespace judge::rules {
namespace {

class Form : public ValueRule {
public:
    Form(const Expr& text, const Pattern& pattern)
        : ValueRule(text), pattern_(pattern), matcher_(pattern) {
        makes_whole = repairs_any = true;
    }

    bool allows(const Value& text, Evaluator& /*values*/) const override {
        return matcher_.matches(text.as_string());
    }

    std::optional<Value> make_whole(const FillRequest& request) const override {
        Letters alphabet;
        for (const int64_t code : request.choices) alphabet.set(static_cast<unsigned char>(code));
        return random_match(pattern_, alphabet, request.length, request.random);
    }

    std::optional<Value> repair(const Value& text, Evaluator& /*values*/) const override {
        return matcher_.matching_part(text.as_string());
    }

private:
    Pattern pattern_;
    Matcher matcher_;
};

/// The form, with the lengths and the alphabet that it implies.
Rules form_rules(const Expr& text, std::string_view notation) {
    const Pattern pattern(notation);
    const Letters letters = pattern.letters();
    const auto [least, most] = match_lengths(pattern, letters).back();
    if (least == endless || letters.none()) fail("the pattern matches no characters");
    std::vector<int64_t> codes;
    for (size_t code = 0; code < letters.size(); ++code) {
        if (letters[code]) codes.push_back(static_cast<int64_t>(code));
    }
    Rules rules{std::make_shared<Form>(text, pattern), relation(one_of(each_item(text), codes))};
    if (least > 0) rules.push_back(relation(constant(least), Op::LessEqual, length_of(text)));
    if (most < endless) rules.push_back(relation(length_of(text), Op::LessEqual, constant(most)));
    return rules;
}

std::string integers_between(Real low, Real high) {
    Strings choices;
    if (high >= 0) choices.push_back(fmt::format("<{:.0f}-{:.0f}>", low > 0 ? low : 0, high));
    if (low < 0) choices.push_back(fmt::format("-<{:.0f}-{:.0f}>", high < 0 ? -high : 1, -low));
    return join(choices, "|");
}

std::optional<Rules> read_form(Reader& reader, const Expr& text) {
    TokenStream& words = reader.words;
    if (!text.is_string()) return std::nullopt;
    if (words.accept("matches|match")) {
        if (words.peek().kind != Token::Quoted) fail("a pattern must be in quotes");
        return form_rules(text, words.next().text);
    }
    if (!words.accept("(is|are|be|represent|represents|(is|are) representing) "
                      "(an integer|integers)") ||
        !words.accept(range_words))
        return std::nullopt;
    const auto [low, high] = read_range(reader);
    for (const Expr& end : {low, high}) {
        if (end.op != Op::Number || end.number != std::floor(end.number) ||
            std::abs(end.number) > 1e19L)
            fail("a numeral's bounds must be whole numbers of up to 19 digits");
    }
    return form_rules(text, integers_between(low.number, high.number));
}

}  // namespace

extern constexpr Kind form_kind{.predicate = read_form};

}  // namespace judge::rules
