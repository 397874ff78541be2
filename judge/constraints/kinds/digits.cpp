// The decimal digits of integers: "n consists of the digits 6 and 9", "n has no digit 0", "all
// values of nums have the same number of digits".

#include <algorithm>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

std::string digits_of(const Value& number) {
    return replace_all(std::to_string(number.as_int()), "-", "");
}

class Digits : public ValueRule {
public:
    Digits(const Expr& number, std::string allowed)
        : ValueRule(number), allowed_(std::move(allowed)) {
        repairs_samples = true;
    }

    bool allows(const Value& number, Evaluator& /*values*/) const override {
        return digits_of(number).find_first_not_of(allowed_) == std::string::npos;
    }

    std::optional<Value> repair(const Value& number, Evaluator& /*values*/) const override {
        std::string digits = digits_of(number);
        if (digits.size() > 18) return std::nullopt;
        for (char& digit : digits) {
            if (allowed_.find(digit) == std::string::npos)
                digit = allowed_[(digit - '0') % allowed_.size()];
        }
        const int64_t mended = std::stoll(digits) * (number.as_int() < 0 ? -1 : 1);
        const auto [least, greatest] = subjects[0].type.base->range;
        return mended < least || mended > greatest ? std::nullopt : std::optional(Value(mended));
    }

private:
    std::string allowed_;
};

class EqualDigitCounts : public ValueRule {
public:
    explicit EqualDigitCounts(const Expr& list) : ValueRule(list) { repairs_samples = true; }

    bool allows(const Value& list, Evaluator& /*values*/) const override {
        const auto differ = [](const Value& one, const Value& other) {
            return digits_of(one).size() != digits_of(other).size();
        };
        return std::ranges::adjacent_find(list.as_list(), differ) == list.as_list().end();
    }

    /// Each number's digits are cut, or followed by those of the first.
    std::optional<Value> repair(const Value& list, Evaluator& /*values*/) const override {
        Value::List items = list.as_list();
        if (items.empty()) return std::nullopt;
        const std::string first = digits_of(items[0]);
        if (first.size() > 9) return std::nullopt;
        for (Value& item : items)
            item = std::stoi((digits_of(item) + first).substr(0, first.size()));
        return items;
    }
};

/// "6 and 9", or nothing.
std::string read_digit_list(TokenStream& words) {
    std::string digits;
    while (words.peek().kind == Token::Number && words.peek().text.size() == 1) {
        digits += words.next().text;
        if (words.peek(1).kind == Token::Number || words.peek(2).kind == Token::Number)
            words.accept(", [and|or]|and|or");
    }
    return digits;
}

bool is_one_integer(const Expr& place) {
    return place.op == Op::Item && place.type.is_integer();
}

std::optional<Rules> read_allowed_digits(Reader& reader, const Expr& number) {
    if (!is_one_integer(number)) return std::nullopt;
    reader.words.accept("only");
    const bool is_announced = reader.words.accept("[the] digits");
    const std::string allowed = read_digit_list(reader.words);
    if (allowed.empty() || (!is_announced && !reader.words.accept("digits"))) return std::nullopt;
    return Rules{std::make_shared<Digits>(number, allowed)};
}

std::optional<Rules> read_barred_digits(Reader& reader, const Expr& number) {
    if (!is_one_integer(number)) return std::nullopt;
    const bool is_announced = reader.words.accept("[the] (digit|digits)");
    const std::string barred = read_digit_list(reader.words);
    std::string allowed = "0123456789";
    std::erase_if(allowed, [&](char digit) { return barred.find(digit) != std::string::npos; });
    if (barred.empty() || allowed.empty() ||
        (!is_announced && !reader.words.accept("as one of its digits|digit|digits")))
        return std::nullopt;
    return Rules{std::make_shared<Digits>(number, allowed)};
}

std::optional<Rules> read_digit_counts(Reader& reader, const Expr& item) {
    if (!is_one_integer(item) || item.parts.size() != 1 || free_variables(item) == 0 ||
        !reader.model.arguments[item.id].type.is_vector() ||
        !reader.words.accept("(has|have) the same number of digits"))
        return std::nullopt;
    return Rules{std::make_shared<EqualDigitCounts>(reader.model.place_of(item.id))};
}

}  // namespace

extern constexpr Kind digits_kind{
    .predicate = read_digit_counts,
    .makeup = read_allowed_digits,
    .absence = read_barred_digits,
};

}  // namespace judge::rules
