// Strings that are whole numbers of any length: `1 <= int(low) <= int(high) < 10^100`.

#include <algorithm>
#include <array>
#include <cmath>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// Digits, with no leading zero.
bool is_numeral(std::string_view text) {
    return judge::is_numeral(text) && (text[0] != '0' || text.size() == 1);
}

/// `numeral` plus 1 or -1. It is not 0 if it is to fall.
std::string stepped(std::string numeral, int step) {
    const char wraps = step > 0 ? '9' : '0';
    size_t end = numeral.size();
    for (; end > 0 && numeral[end - 1] == wraps; --end) numeral[end - 1] = step > 0 ? '0' : '9';
    if (end == 0) return "1" + numeral;
    numeral[end - 1] = static_cast<char>(numeral[end - 1] + step);
    return numeral.size() > 1 && numeral[0] == '0' ? numeral.substr(1) : numeral;
}

/// A numeral from `least` to `greatest`, which is empty if there is no limit.
class Numeral : public ValueRule {
public:
    Numeral(const Expr& text, std::string least, std::string greatest)
        : ValueRule(text), least_(std::move(least)), greatest_(std::move(greatest)) {
        makes_whole = true;
    }

    bool allows(const Value& text, Evaluator& /*values*/) const override {
        return is_numeral(text.as_string()) && clamped(text.as_string()) == text.as_string();
    }

    std::optional<Value> make_whole(const FillRequest& request) const override {
        Prng& random = request.random;
        const std::string_view digits =
            random.pick(std::array{"0123456789", "0123456789", "0123456789", "09", "01", "9", "0"});
        std::string text(1, static_cast<char>('0' + random.between(request.length > 1 ? 1 : 0, 9)));
        while (text.size() < request.length) text += random.pick(digits);
        // Few numerals are as long as a power of ten that bounds them, so most get a digit fewer.
        if (clamped(text) != text && text.size() > least_.size() && !random.one_in(4))
            text.pop_back();
        return clamped(text);
    }

    std::optional<Value> repair(const Value& text, Evaluator& /*values*/) const override {
        const std::string& old = text.as_string();
        const std::string rest = old.substr(std::min(old.find_first_not_of('0'), old.size()));
        return is_numeral(rest) ? clamped(rest) : least_;
    }

private:
    const std::string& clamped(const std::string& text) const {
        if (ranks_below(text, least_)) return least_;
        return !greatest_.empty() && ranks_below(greatest_, text) ? greatest_ : text;
    }

    std::string least_;
    std::string greatest_;
};

/// Of two arguments that are numerals, the first is the lesser.
class NumeralOrder : public Rule {
public:
    NumeralOrder(const Expr& lesser, const Expr& greater, bool strict) : strict_(strict) {
        operands = {lesser, greater};
    }

    bool holds(RuleCheck& check) const override {
        return check.all_pass(operands[0], [&](const Value& lesser) {
            const Value* greater = check.find(operands[1], operands[1].parts.size());
            return greater == nullptr || ranks_below(lesser.as_string(), greater->as_string()) ||
                   (!strict_ && lesser == *greater);
        });
    }

    bool mend(Input& arguments, Prng& /*random*/) const override {
        if (!operands[0].parts.empty() || !operands[1].parts.empty()) return false;
        std::swap(arguments[operands[0].id], arguments[operands[1].id]);
        return true;
    }

private:
    bool strict_;
};

/// `int(s)`, or a number as a Text of its digits.
Expr read_numeral_operand(Reader& reader) {
    TokenStream& words = reader.words;
    if (words.accept(R"(int \()")) {
        Expr text = read_operand(reader);
        if (!text.is_string()) fail("int takes a string");
        words.expect_symbol(")");
        return text;
    }
    // A Real cannot hold a large power of ten exactly.
    if (words.sees("10 ^") && words.peek(2).number > 18 && words.peek(2).number <= 1e6) {
        words.position += 2;
        const std::string power = "1" + std::string(static_cast<size_t>(words.next().number), '0');
        return {.op = Op::Text, .text = words.accept("- 1") ? stepped(power, -1) : power};
    }
    if (const std::string digits = words.peek().text; is_numeral(digits) && digits.size() > 19) {
        words.next();
        return {.op = Op::Text, .text = digits};
    }
    const Expr bound = read_number(reader);
    if (bound.op != Op::Number || bound.number < 0 || bound.number > 1e19L ||
        bound.number != std::floor(bound.number))
        fail("int(...) is compared with another, or with a whole number from 0 up");
    return {.op = Op::Text, .text = std::to_string(static_cast<uint64_t>(bound.number))};
}

Rules numeral_rules(const Expr& text, const std::string& least, const std::string& greatest) {
    const std::vector<int64_t> digits{'0', '1', '2', '3', '4', '5', '6', '7', '8', '9'};
    Rules rules{std::make_shared<Numeral>(text, least, greatest),
                relation(one_of(each_item(text), digits)),
                relation(constant(least.size()), Op::LessEqual, length_of(text))};
    if (!greatest.empty())
        rules.push_back(relation(length_of(text), Op::LessEqual, constant(greatest.size())));
    return rules;
}

/// A rising chain, with a number at either end or both.
std::optional<Rules> read_numeral_chain(Reader& reader) {
    TokenStream& words = reader.words;
    const auto opens_numeral = [](const Token& name, const Token& next) {
        return name.folded == "int" && next.folded == "(" && next.glued;
    };
    const auto rest = words.rest();
    if (std::ranges::adjacent_find(rest, opens_numeral) == rest.end()) return std::nullopt;
    std::string least = "0";
    std::string greatest;
    std::vector<Expr> texts;
    Rules rules;
    Expr left = read_numeral_operand(reader);
    if (left.op != Op::Text) texts.push_back(left);
    while (greatest.empty() && words.sees("<|<=")) {
        const bool strict = words.next().text == "<";
        Expr right = read_numeral_operand(reader);
        if (right.op == Op::Text) {
            if (left.op == Op::Text || (strict && right.text == "0")) fail("it bounds no numeral");
            greatest = strict ? stepped(right.text, -1) : right.text;
            break;
        }
        if (left.op == Op::Text) {
            least = strict ? stepped(left.text, 1) : left.text;
        } else if (free_variables(left) == free_variables(right)) {
            rules.push_back(std::make_shared<NumeralOrder>(left, right, strict));
        } else {
            fail("its indices do not all run over one list");
        }
        texts.push_back(right);
        left = std::move(right);
    }
    if (texts.empty()) words.give_up();
    for (const Expr& text : texts) append(rules, numeral_rules(text, least, greatest));
    return rules;
}

}  // namespace

extern constexpr Kind numeral_kind{.sure_sentence = read_numeral_chain};

}  // namespace judge::rules
