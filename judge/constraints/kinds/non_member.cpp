// A value that another argument lacks: "x is not in nums", "a and b have no common values".

#include <set>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

/// No value at `items` is among those at `source`.
class NonMember : public Rule {
public:
    /// `whole` is the argument that has the `items`, or is the one.
    NonMember(const Expr& whole, const Expr& items, const Expr& source) : items_(items) {
        subjects = {whole};
        operands = {source};
        repairs_samples = true;
    }

    bool holds(RuleCheck& check) const override {
        const std::set<Value> taken = taken_values(check);
        return check.all_pass(items_, [&](const Value& item) { return !taken.contains(item); });
    }

    /// A number moves up to the next free one, and a list loses what is taken.
    std::optional<Value> repair(const Value& whole, Evaluator& values) const override {
        const std::set<Value> taken = taken_values(values);
        if (whole.is_int()) {
            int64_t number = whole.as_int();
            while (number < INT32_MAX && taken.contains(number)) ++number;
            return number;
        }
        if (items_.parts.size() != 1 || subjects[0].type.is_binary_tree()) return std::nullopt;
        Value::List items = entries_of(whole);
        std::erase_if(items, [&](const Value& item) { return taken.contains(item); });
        return shaped_like(whole, std::move(items));
    }

private:
    std::set<Value> taken_values(Evaluator& values) const {
        const Value::List all = values.all(operands[0]);
        return {all.begin(), all.end()};
    }

    Expr items_;
};

RulePointer absence_rule(const Reader& reader, const Expr& item, Expr source) {
    if (item.op != Op::Item || source.op != Op::Item || source.id == item.id ||
        free_variables(source) != 0)
        reader.words.give_up();
    do {
        source = each_item(source);
    } while (source.type != item.type);
    return non_member_rule(reader, item, source);
}

std::optional<Rules> read_absent(Reader& reader, const Expr& item) {
    if (!reader.words.accept("(is|are) not [present] in|not be [present] in|[does|do] not "
                             "(appear|occur|exist) in") ||
        reader.words.sees("the range"))
        return std::nullopt;
    return mapped(read_subjects(reader),
                  [&](const Subject& holder) { return absence_rule(reader, item, holder.expr); });
}

std::optional<Rules> read_disjoint(Reader& reader) {
    TokenStream& words = reader.words;
    if (words.accept("no (value|element|integer|number|word|string) "
                     "(is [present]|appears|occurs|exists) in both")) {
        const Expr first = read_operand(reader);
        words.expect("and");
        return Rules{absence_rule(reader, each_item(read_operand(reader)), first)};
    }
    const bool is_of_values =
        words.accept("all [the] (values|elements|integers|strings|words) (of|in)");
    if (words.peek(1).folded != "and") return std::nullopt;
    const Expr first = read_operand(reader);
    if (!words.accept("and")) return std::nullopt;
    const Expr second = read_operand(reader);
    if (!words.accept(is_of_values ? "combined are (unique|distinct)|are (unique|distinct) , and "
                                     "each value can appear only in one of the two arrays"
                                   : "have no (common (value|values|element|elements)|(value|"
                                     "values|element|elements) in common)"))
        return std::nullopt;
    Rules rules{absence_rule(reader, each_item(second), first)};
    if (is_of_values)
        append(rules, {distinct_rule(each_item(first)), distinct_rule(each_item(second))});
    return rules;
}

}  // namespace

RulePointer non_member_rule(const Reader& reader, const Expr& items, const Expr& source) {
    return std::make_shared<NonMember>(reader.model.place_of(items.id), items, source);
}

extern constexpr Kind non_member_kind{.sentence = read_disjoint, .predicate = read_absent};

}  // namespace judge::rules
