#include "constraints/model/shared_bounds.hpp"

#include "support/error.hpp"

namespace judge::rules {
namespace {

/// Whether `expr` only rises or only falls with its one index.
bool is_monotone(const Expr& expr) {
    if (expr.op == Op::Variable) return true;
    const auto moves = [](const Expr& part) { return free_variables(part) != 0; };
    if (std::ranges::count_if(expr.parts, moves) != 1) return false;
    const bool keeps_order = expr.op == Op::Add || expr.op == Op::Subtract ||
                             expr.op == Op::Multiply || expr.op == Op::Min || expr.op == Op::Max ||
                             expr.op == Op::Floor ||
                             (expr.op == Op::Divide && moves(expr.parts[0]));
    return keeps_order && is_monotone(*std::ranges::find_if(expr.parts, moves));
}

Expr with_index(const Expr& expr, const Expr& index) {
    if (expr.op == Op::Variable) return index;
    if (free_variables(expr) == 0) return expr;
    const Expr first = with_index(expr.parts[0], index);
    return expr.parts.size() == 1 ? combine(expr.op, first)
                                  : combine(expr.op, first, with_index(expr.parts[1], index));
}

/// `length`, and what other lines equate with it.
std::vector<Expr> equals_of(const ConstraintModel& model, const Expr& length) {
    std::vector<Expr> equals{length};
    for (const RulePointer& rule : model.rules) {
        if (!rule->condition || rule->condition->op != Op::Equal) continue;
        const std::vector<Expr>& sides = rule->condition->parts;
        if (sides[0] == length) equals.push_back(sides[1]);
        if (sides[1] == length) equals.push_back(sides[0]);
    }
    return equals;
}

/// Whether `guard` holds for each `index` from 1 to the end of a list with these `lengths`.
bool holds_after_first(const Expr& guard, const Expr& index, const std::vector<Expr>& lengths) {
    if (guard.op == Op::And) {
        return std::ranges::all_of(
            guard.parts, [&](const Expr& part) { return holds_after_first(part, index, lengths); });
    }
    std::vector<Expr> forms{
        combine(Op::Less, constant(0), index), combine(Op::LessEqual, constant(0), index),
        combine(Op::LessEqual, constant(1), index), combine(Op::NotEqual, index, constant(0))};
    for (const Expr& length : lengths) {
        forms.push_back(combine(Op::Less, index, length));
        forms.push_back(combine(Op::LessEqual, index, combine(Op::Subtract, length, constant(1))));
    }
    return contains(forms, guard);
}

/// What `bound` comes to for all the items on its `side`, where it holds under `guard`, if any.
std::optional<Expr> shared_bound(const ConstraintModel& model, const Expr& bound, size_t side,
                                 const Expr* guard) {
    const Expr& item = bound.parts[side];
    Expr limit = bound.parts[1 - side];
    if (item.op != Op::Item || item.parts.empty() || item.parts[0].op != Op::Variable ||
        free_variables(item) != free_variables(item.parts[0]))
        return std::nullopt;
    const Expr length = length_of(model.place_of(item.id));
    const Op outer = side == 0 ? Op::Max : Op::Min;
    if (free_variables(limit) == free_variables(item) && is_monotone(limit)) {
        limit = combine(outer, with_index(limit, constant(0)),
                        with_index(limit, combine(Op::Subtract, length, constant(1))));
    } else if (free_variables(limit) != 0 || guard == nullptr) {
        return std::nullopt;
    }
    if (guard != nullptr) {
        if (!holds_after_first(*guard, item.parts[0], equals_of(model, length)))
            return std::nullopt;
        limit = combine(outer, limit, first_of(item));
    }
    const Op op = guard != nullptr ? Op::LessEqual : bound.op;
    return side == 0 ? combine(op, item, limit) : combine(op, limit, item);
}

/// The constant beyond which `condition` lets `place` not go, upward if `side` is 0.
std::optional<Real> outer_limit(const Expr& condition, const Expr& place, size_t side) {
    const std::vector<Expr>& parts = condition.parts;
    if (condition.op == Op::Or || condition.op == Op::And) {
        const auto first = outer_limit(parts[0], place, side);
        const auto second = outer_limit(parts[1], place, side);
        if (condition.op == Op::And) return first ? first : second;
        if (!first || !second) return std::nullopt;
        return side == 0 ? std::max(*first, *second) : std::min(*first, *second);
    }
    if (condition.op == Op::Equal) side = 0;
    if ((condition.op != Op::Equal && !condition.is_inequality()) || parts[side] != place ||
        parts[1 - side].op != Op::Number)
        return std::nullopt;
    return parts[1 - side].number;
}

/// The bound on one `side` that all the alternatives of `choice` keep.
std::optional<Expr> bound_of_choice(const Expr& choice, size_t side) {
    const Expr* place = nullptr;
    any_part(choice, [&](const Expr& part) {
        if (part.is_place()) place = &part;
        return place != nullptr;
    });
    const auto limit = place != nullptr ? outer_limit(choice, *place, side) : std::nullopt;
    if (!limit || place->type.is(Type::Char)) return std::nullopt;
    const Expr number = constant(*limit, place->type.is(Type::Double) ? Type::Double : Type::Int);
    return side == 0 ? combine(Op::LessEqual, *place, number)
                     : combine(Op::LessEqual, number, *place);
}

std::optional<Expr> implied_bound(const ConstraintModel& model, const Expr& condition,
                                  size_t side) {
    try {
        if (condition.is_inequality()) return shared_bound(model, condition, side, nullptr);
        if (condition.op != Op::Or) return std::nullopt;
        const Expr& first = condition.parts[0];
        if (first.op == Op::Not && condition.parts[1].is_inequality())
            return shared_bound(model, condition.parts[1], side, first.parts.data());
        return bound_of_choice(condition, side);
    } catch (const Error&) {
        return std::nullopt;  // The bound is too long, or has no value.
    }
}

}  // namespace

void presume_shared_bounds(ConstraintModel& model) {
    Rules presumed;
    for (const RulePointer& rule : model.rules) {
        for (size_t side = 0; side < 2 && rule->condition; ++side) {
            const std::optional<Expr> bound = implied_bound(model, *rule->condition, side);
            if (!bound) continue;
            presumed.push_back(tentative(relation(*bound)));
            presumed.back()->method = rule->method;
            presumed.back()->line = rule->line;
        }
    }
    append(model.rules, presumed);
}

}  // namespace judge::rules
