// How many different values a list has: "s has at most 3 distinct characters", "k is at most the
// number of distinct values in nums", "the largest element of nums is unique".

#include <algorithm>
#include <set>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

std::set<Value> values_in(const Value& list) {
    const Value::List items = entries_of(list);
    return {items.begin(), items.end()};
}

/// `list` has at least, or at most, `bound` different values.
class Variety : public Rule {
public:
    Variety(const Expr& list, const Expr& bound, bool is_least)
        : list_(list), bound_(bound), is_least_(is_least) {
        // An argument that the count limits follows the list. Otherwise the list gives way.
        const bool moves_bound = is_least && bound.is_argument();
        subjects = {moves_bound ? bound : list};
        operands = {moves_bound ? list : bound};
        repairs_samples = true;
    }

    bool holds(RuleCheck& check) const override {
        return check.all_pass(list_, [&](const Value& list) {
            const auto count = static_cast<Real>(values_in(list).size());
            return is_least_ ? count >= check.number(bound_) : count <= check.number(bound_);
        });
    }

    std::optional<Value> repair(const Value& subject, Evaluator& values) const override {
        const Real bound = values.number(bound_);
        if (subject.is_int()) {
            size_t fewest = SIZE_MAX;
            for (const Value& list : values.all(list_))
                fewest = std::min(fewest, values_in(list).size());
            return fewest;
        }
        if (bound < 1 || bound > static_cast<Real>(entry_count(subject))) return std::nullopt;
        Value::List items = entries_of(subject);
        const auto count = static_cast<size_t>(bound);
        if (is_least_) {
            vary(items, count);
        } else {
            narrow(items, count);
        }
        return shaped_like(subject, std::move(items));
    }

private:
    /// Later values give way to the first `count`.
    static void narrow(Value::List& items, size_t count) {
        std::set<Value> seen;
        Value::List kept;
        for (size_t at = 0; at < items.size(); ++at) {
            if (seen.size() < count && seen.insert(items[at]).second) kept.push_back(items[at]);
            if (!seen.contains(items[at])) items[at] = kept[at % kept.size()];
        }
    }

    /// Repeats give way to the unused values that follow the least.
    static void vary(Value::List& items, size_t count) {
        std::set<Value> used(items.begin(), items.end());
        const Value least = *used.begin();
        const bool is_letter = least.is_string() && least.as_string().size() == 1;
        if (!least.is_int() && !is_letter) return;
        int64_t next = is_letter ? least.as_string()[0] : least.as_int();
        const auto value_of = [&] { return is_letter ? Value(static_cast<char>(next)) : next; };
        const int64_t last = is_letter ? '~' : INT32_MAX;
        std::set<Value> seen;
        for (Value& item : items) {
            if (seen.insert(item).second || used.size() >= count) continue;
            while (next < last && used.contains(value_of())) ++next;
            used.insert(item = value_of());
        }
    }

    Expr list_;
    Expr bound_;
    bool is_least_;
};

class LoneExtreme : public ValueRule {
public:
    LoneExtreme(const Expr& list, bool is_greatest) : ValueRule(list), is_greatest_(is_greatest) {
        repairs_samples = true;
    }

    bool allows(const Value& list, Evaluator& /*values*/) const override {
        const Value::List& items = list.as_list();
        return items.empty() || std::ranges::count(items, extreme_of(items)) == 1;
    }

    /// Its later copies move one step inward.
    std::optional<Value> repair(const Value& list, Evaluator& /*values*/) const override {
        Value::List items = list.as_list();
        if (items.empty()) return std::nullopt;
        const Value extreme = extreme_of(items);
        if (extreme.as_int() <= INT32_MIN || extreme.as_int() >= INT32_MAX) return std::nullopt;
        std::replace(std::ranges::find(items, extreme) + 1, items.end(), extreme,
                     Value(extreme.as_int() + (is_greatest_ ? -1 : 1)));
        return items;
    }

private:
    Value extreme_of(const Value::List& items) const {
        return is_greatest_ ? std::ranges::max(items) : std::ranges::min(items);
    }

    bool is_greatest_;
};

/// The nouns that mean the items of `list`. "Letters" of a list of words would mean something else.
std::string_view nouns_for(const Expr& list) {
    if (list.type.is(Type::String) || list.type.element().is(Type::Char))
        return "value|values|element|elements|character|characters|letter|letters";
    if (list.type.element().is(Type::String))
        return "value|values|element|elements|string|strings|word|words";
    if (list.type.element().is_container()) return "row|rows";
    return "value|values|element|elements|integer|integers|number|numbers";
}

Expr read_one_list(Reader& reader) {
    const std::vector<Subject> lists = read_subjects(reader);
    if (lists.size() != 1 || !lists[0].expr.is_container() || lists[0].expr.type.is_binary_tree())
        reader.words.give_up();
    return lists[0].expr;
}

std::optional<Rules> read_variety(Reader& reader, const Expr& list) {
    if (!list.is_container() || list.type.is_binary_tree() ||
        !reader.words.sees("exactly|at least|at most"))
        return std::nullopt;
    const Amount amount(reader);
    if (!reader.words.accept("distinct|different|unique") || !reader.words.accept(nouns_for(list)))
        return std::nullopt;
    Rules rules;
    if (amount.is_least) rules.push_back(std::make_shared<Variety>(list, amount.count, true));
    if (amount.is_most) rules.push_back(std::make_shared<Variety>(list, amount.count, false));
    return rules;
}

std::optional<Rules> read_variety_sentence(Reader& reader) {
    TokenStream& words = reader.words;
    const bool is_greatest = words.sees("[the] (largest|maximum)");
    if (words.accept("[the] (largest|maximum|smallest|minimum) (element|value|number) (in|of)")) {
        const Expr list = read_one_list(reader);
        if (list.type.is(Type::String) || !list.type.element().is_integer() ||
            !words.accept("is unique"))
            return std::nullopt;
        return Rules{std::make_shared<LoneExtreme>(list, is_greatest)};
    }
    if (!contains(words.tokens(), "number", &Token::folded)) return std::nullopt;
    Rules rules;
    Expr bound = read_number(reader);
    const bool is_range = words.accept(R"(is in the range \[)");
    if (is_range) {
        rules.push_back(relation(read_number(reader), Op::LessEqual, bound));
        words.expect_symbol(",");
    } else if (!words.accept("<=|is at most|does not exceed|is less than or equal to")) {
        return std::nullopt;
    } else if (!words.sees("[the] number of")) {
        const Expr least = std::exchange(bound, read_number(reader));
        rules.push_back(relation(least, Op::LessEqual, bound));
        words.expect_symbol("<=");
    }
    if (!words.accept("[the] number of (distinct|different|unique)")) return std::nullopt;
    const std::string noun = words.next().folded;
    if (!words.accept("in|of")) return std::nullopt;
    const Expr list = read_one_list(reader);
    if (!is_phrase(noun, nouns_for(list))) return std::nullopt;
    if (is_range) words.expect_symbol("]");
    rules.push_back(relation(bound, Op::LessEqual, length_of(list)));
    rules.push_back(std::make_shared<Variety>(list, bound, true));
    return rules;
}

}  // namespace

extern constexpr Kind variety_kind{.sentence = read_variety_sentence, .makeup = read_variety};

}  // namespace judge::rules
