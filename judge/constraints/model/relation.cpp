// The rule that is one condition. Notation and most phrases come down to it.

#include <algorithm>

#include "constraints/model/evaluator.hpp"
#include "support/error.hpp"

namespace judge::rules {
namespace {

/// Checks the commonest rules in a tight loop: integers against one bound, and characters in an
/// alphabet. False for any other rule.
bool passes_quick_check(RuleCheck& check, const Expr& condition, const Expr& loop_place) {
    if (loop_place.op != Op::Item || loop_place.parts.back().op != Op::Variable ||
        condition.parts.empty())
        return false;
    const bool on_left = &condition.parts.front() == &loop_place;
    const auto each_row = [&](auto test) {
        return check.each(loop_place, 0, loop_place.parts.size() - 1, test);
    };
    if (condition.op == Op::OneOf && on_left && loop_place.type.is(Type::Char)) {
        std::array<bool, 256> allowed{};
        for (const int64_t code : condition.numbers) {
            if (code >= 0 && code < 256) allowed[code] = true;
        }
        const auto is_allowed = [&](unsigned char letter) { return allowed[letter]; };
        return each_row([&](const Value& row) {
            if (row.is_string()) return std::ranges::all_of(row.as_string(), is_allowed);
            return std::ranges::all_of(
                row.as_list(), [&](const Value& cell) { return is_allowed(cell.as_string()[0]); });
        });
    }
    if (!condition.is_inequality()) return false;
    const Expr& other = condition.parts[on_left ? 1 : 0];
    if (!loop_place.type.is_integer() || (!on_left && &condition.parts[1] != &loop_place) ||
        free_variables(other) != 0)
        return false;
    int64_t least = INT64_MAX;
    int64_t greatest = INT64_MIN;
    each_row([&](const Value& row) {
        for (const Value& item : row.as_list()) {
            if (!item.is_int()) continue;
            least = std::min(least, item.as_int());
            greatest = std::max(greatest, item.as_int());
        }
        return true;
    });
    const Real bound = check.number(other);
    return apply(condition.op, on_left ? greatest : bound, on_left ? bound : least) != 0;
}

/// The same for a column of integers against one bound, or against another column of its row.
bool passes_column_check(RuleCheck& check, const Expr& condition, const Expr& loop_place) {
    const std::optional<int> column = column_of(loop_place);
    const Value* rows = column ? check.find(loop_place, 0) : nullptr;
    if (rows == nullptr) return false;
    const auto at = [](const Value& row, int index) {
        const bool has_it = row.is_list() && index < std::ssize(row.as_list());
        return has_it && row.as_list()[index].is_int() ? &row.as_list()[index] : nullptr;
    };
    if (const auto columns = compared_columns(condition)) {
        return std::ranges::all_of(rows->as_list(), [&](const Value& row) {
            const Value* left = at(row, columns->first);
            const Value* right = at(row, columns->second);
            if (left == nullptr || right == nullptr) return true;
            if (left->as_int() == right->as_int()) return condition.op == Op::LessEqual;
            return condition.op == Op::NotEqual || left->as_int() < right->as_int();
        });
    }
    if (!condition.is_inequality()) return false;
    const bool on_left = &condition.parts.front() == &loop_place;
    const Expr& other = condition.parts[on_left ? 1 : 0];
    if ((!on_left && &condition.parts[1] != &loop_place) || free_variables(other) != 0)
        return false;
    int64_t nearest = on_left ? INT64_MIN : INT64_MAX;
    for (const Value& row : rows->as_list()) {
        if (const Value* item = at(row, *column))
            nearest =
                on_left ? std::max(nearest, item->as_int()) : std::min(nearest, item->as_int());
    }
    const Real bound = check.number(other);
    return apply(condition.op, on_left ? nearest : bound, on_left ? bound : nearest) != 0;
}

/// Adds "name = value" for each quantity in `expr`.
void describe(RuleCheck& check, const Expr& expr, Strings& parts) {
    const auto amount = [&] { return fmt::format("{}", static_cast<double>(check.number(expr))); };
    std::string text;
    if (expr.op == Op::Item) {
        const Value* value = check.find(expr, expr.parts.size());
        if (value != nullptr) text = check.name(expr) + " = " + brief_text(*value);
    } else if (expr.op == Op::Length) {
        text = expr.type.is_node()
                   ? fmt::format("{} with {}", check.name(expr),
                                 counted(static_cast<size_t>(check.number(expr)), "node"))
                   : check.name(expr) + ".length = " + amount();
    } else if (expr.op == Op::Calls) {
        text = "making " + counted(static_cast<size_t>(check.number(expr)), "call");
    } else if (expr.op == Op::Earlier) {
        text = "after " + counted(static_cast<size_t>(check.number(expr)), "such call");
    } else if (expr.is_aggregate()) {
        text =
            fmt::format("a {} of {} in {}",
                        expr.op == Op::Sum       ? "total"
                        : expr.op == Op::Product ? "product"
                        : expr.op == Op::Least   ? "minimum"
                                                 : "maximum",
                        amount(), check.model.arguments[find_loop_place(expr.parts[0])->id].name);
    } else {
        for (const Expr& part : expr.parts) describe(check, part, parts);
    }
    if (!text.empty()) add_once(parts, text);
}

class Relation : public Rule {
public:
    explicit Relation(Expr expr) { condition = std::move(expr); }

    bool holds(RuleCheck& check) const override {
        const auto is_kept = [&] {
            check.absent = false;
            return check.number(*condition) != 0 || check.absent || check.refuse([&] {
                Strings parts;
                describe(check, *condition, parts);
                return join(parts, ", ");
            });
        };
        if (free_variables(*condition) == 0) return is_kept();
        const Expr& loop_place = *find_loop_place(*condition);
        return passes_quick_check(check, *condition, loop_place) ||
               passes_column_check(check, *condition, loop_place) ||
               check.each(loop_place, [&](const Value&) { return is_kept(); });
    }

    /// An argument that counts a list follows it, where another rule has kept the list short.
    bool mend(Input& arguments, Prng& /*random*/) const override {
        if (condition->op != Op::Equal) return false;
        const bool is_left = condition->parts[0].op == Op::Length;
        const Expr& length = condition->parts[is_left ? 0 : 1];
        const Expr& count = condition->parts[is_left ? 1 : 0];
        if (length.op != Op::Length || !length.parts.empty() || !count.is_argument() ||
            !count.type.is_integer())
            return false;
        const auto actual = static_cast<int64_t>(Evaluator(arguments).number(length));
        if (actual > arguments[count.id].as_int()) return false;
        arguments[count.id] = actual;
        return true;
    }
};

}  // namespace

RulePointer relation(Expr condition) {
    return std::make_shared<Relation>(std::move(condition));
}

}  // namespace judge::rules
