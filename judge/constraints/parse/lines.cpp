#include <algorithm>
#include <bit>
#include <cmath>
#include <typeinfo>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

constexpr size_t max_rules_in_line = 400;

/// `x == 1 or x == 2` as a set of values, which generators can draw from.
std::optional<Expr> as_one_of(const Expr& condition) {
    if (condition.op == Op::OneOf) return condition;
    if (condition.op == Op::Equal) {
        const Expr& value = condition.parts[1];
        if (value.op != Op::Number || value.number != std::floor(value.number) ||
            std::abs(value.number) > 9e18L) {
            return std::nullopt;
        }
        return one_of(condition.parts[0], {static_cast<int64_t>(value.number)});
    }
    if (condition.op != Op::Or) return std::nullopt;
    auto left = as_one_of(condition.parts[0]);
    const auto right = as_one_of(condition.parts[1]);
    if (!left || !right || left->parts != right->parts) return std::nullopt;
    append(left->numbers, right->numbers);
    left->numbers = sorted_set(left->numbers);
    append(left->words, right->words);
    return left;
}

/// Throws an Error unless the indices in `expr` can be run through.
void require_plain_indices(const Expr& expr, bool of_phrase) {
    if (free_variables(expr) != 0 && find_loop_place(expr) == nullptr) {
        fail("its indices do not all run over one list");
    }
    if (!of_phrase || !expr.is_place()) return;
    uint64_t seen = 0;
    for (const Expr& index : expr.parts) {
        if ((index.op != Op::Number && index.op != Op::Variable) ||
            (seen & free_variables(index)) != 0)
            fail("a phrase takes plain indices only");
        seen |= free_variables(index);
    }
}

/// A comparison of all items of one list with all of another, in terms that have one index.
Rules with_one_index(const Reader& reader, const RulePointer& rule) {
    if (!rule->condition || free_variables(*rule->condition) == 0 ||
        find_loop_place(*rule->condition))
        return {rule};
    const Expr& condition = *rule->condition;
    if (condition.op < Op::Less || condition.op > Op::NotEqual) return {rule};
    const Expr& left = condition.parts[0];
    const Expr& right = condition.parts[1];
    const Expr* first = find_loop_place(left);
    const Expr* second = find_loop_place(right);
    if (!first || !second || (free_variables(left) & free_variables(right)) != 0) return {rule};
    if (condition.op == Op::Equal && left.is_place() && right.is_place())
        return {relation(left, Op::Equal, first_of(right)),
                relation(right, Op::Equal, first_of(left))};
    if (first->id == second->id) return {rule};
    if (condition.is_inequality())
        return {relation(aggregate(Op::Greatest, left), condition.op, aggregate(Op::Least, right))};
    if (left.op != Op::Item || right.op != Op::Item) return {rule};
    return {non_member_rule(reader, right, left)};
}

/// `rule` in its plainest form and with its method, or null if it mixes the arguments of two.
/// Throws an Error if it cannot be enforced.
RulePointer normalized(const Reader& reader, RulePointer rule) {
    if (rule->spans_calls) return rule;
    if (std::optional<Expr>& condition = rule->condition; condition && condition->op == Op::Or)
        condition = as_one_of(*condition).value_or(*condition);
    rule = for_its_row_kinds(reader.scope, rule);
    uint64_t methods = 0;
    bool counts_calls = false;
    bool counts_earlier = false;
    for (const Expr& expr : rule->expressions()) {
        require_plain_indices(expr, !rule->condition);
        methods |= methods_used(reader.model, expr);
        counts_calls |= any_part(expr, [](const Expr& part) { return part.op == Op::Calls; });
        counts_earlier |= any_part(expr, [](const Expr& part) { return part.op == Op::Earlier; });
    }
    if (counts_earlier && methods == 0)
        fail("calls(...) must be compared with a method's parameter");
    if (methods != 0 && counts_calls) fail("the number of calls cannot be tied to their arguments");
    if (std::popcount(methods) > 1) return nullptr;
    if (std::optional<Expr>& condition = rule->condition) {
        if (*condition == constant(0)) fail("it can never hold");
        if (const RulePointer order = as_order(reader, *condition))
            rule = rule->tentative ? tentative(order) : order;
    }
    if (methods != 0) rule->method = std::countr_zero(methods);
    return rule;
}

/// Whether a rule always holds, as `n == a.length` does once it has defined `n`.
bool says_nothing(const Rule& rule) {
    const std::optional<Expr>& condition = rule.condition;
    return condition &&
           (condition->op == Op::Number ||
            (condition->op == Op::Equal && condition->parts[0] == condition->parts[1]));
}

/// Whether two rules are of one kind and speak of the same things.
bool are_alike(const Rule& left, const Rule& right) {
    return typeid(left) == typeid(right) && left.tentative == right.tentative &&
           left.expressions() == right.expressions();
}

}  // namespace

Rules read_line(const ConstraintModel& model, Scope& scope, std::string_view line) {
    Reader reader{model, scope, TokenStream(line)};
    if (reader.words.at_end()) fail("the line is empty");
    Rules all;
    std::vector<Rules> by_position;  // What each pass made of the line's first rule, and so on.
    for (; reader.pass < reader.passes; ++reader.pass) {
        reader.words.position = 0;
        const bool is_usual = !reader.look_up("usually") && reader.words.accept("usually");
        Rules rules;
        for (const RulePointer& rule : read_sentence(reader))
            append(rules, with_one_index(reader, rule));
        if (rules.size() > max_rules_in_line) fail("the line says too much at once");
        by_position.resize(std::max(by_position.size(), rules.size()));
        for (size_t at = 0; at < rules.size(); ++at) {
            const RulePointer rule = normalized(reader, rules[at]);
            if (rule == nullptr) continue;
            rule->tentative = rule->tentative || is_usual;
            // Alike rules are equal if they are conditions, or come from the same words.
            const bool is_repeat = std::ranges::any_of(
                rule->condition ? all : by_position[at],
                [&](const RulePointer& earlier) { return are_alike(*earlier, *rule); });
            if (!is_repeat && !says_nothing(*rule)) all.push_back(rule);
            by_position[at].push_back(rule);
        }
    }
    if (std::ranges::any_of(by_position, &Rules::empty))
        fail("no one method has all of these parameters");
    return all;
}

}  // namespace judge::rules
