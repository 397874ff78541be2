#include "generate/solve/interval.hpp"

#include <cmath>

namespace judge::generation {
namespace {

constexpr Interval is_true{1, 1};
constexpr Interval is_false{0, 0};
constexpr Interval undecided{0, 1};

Real bounded(Real number) {
    return std::clamp(number, -huge, huge);
}

Interval negated(Interval range) {
    return {-range.high, -range.low};
}

Interval added(Interval left, Interval right) {
    const bool open_below = left.low <= -huge || right.low <= -huge;
    const bool open_above = left.high >= huge || right.high >= huge;
    return {open_below ? -huge : bounded(left.low + right.low),
            open_above ? huge : bounded(left.high + right.high)};
}

/// For an operator that has its extremes at the corners.
Interval corners(Op op, Interval left, Interval right) {
    Interval result = Interval::none();
    for (const Real a : {left.low, left.high}) {
        for (const Real b : {right.low, right.high})
            result = result | Interval::point(bounded(rules::apply(op, a, b)));
    }
    return result;
}

Interval divided(Interval left, Interval right) {
    // `huge` stands for any greater number too, so a quotient of two may be anything.
    const auto is_open = [](Interval range) { return range.low <= -huge || range.high >= huge; };
    if (is_open(left) && is_open(right)) return {};
    if (!right.contains(0)) return corners(Op::Divide, left, right);
    // x * y <= c with y from 0 up bounds x only if the product cannot be 0.
    if (right.low == 0 && right.high > 0 && left.low > 0) return {left.low / right.high, huge};
    return {};
}

Interval truth(bool surely, bool possibly) {
    return {surely ? 1.0L : 0.0L, possibly ? 1.0L : 0.0L};
}

Interval combined(Op op, Interval left, Interval right) {
    switch (op) {
        case Op::Add:
            return added(left, right);
        case Op::Subtract:
            return added(left, negated(right));
        case Op::Divide:
            return divided(left, right);
        case Op::Multiply:
        case Op::Min:
        case Op::Max:
        case Op::And:
        case Op::Or:
            return corners(op, left, right);
        case Op::Modulo:
            return {0, std::max(-right.low, right.high)};
        case Op::Power:
            return left.low >= 0 && right.low >= 0
                       ? corners(op, left, right) | Interval::point(std::min<Real>(left.low, huge))
                       : Interval{};
        case Op::Abs:
            return {std::max({left.low, -left.high, 0.0L}), std::max(-left.low, left.high)};
        case Op::Floor:
        case Op::Factorial:
            return corners(op, left, left);
        case Op::Root:
            return left.high >= huge
                       ? Interval{std::sqrt(std::max(left.low, 0.0L)), huge}
                       : corners(op, Interval{std::max(left.low, 0.0L), std::max(left.high, 0.0L)},
                                 left);
        case Op::Log2:
        case Op::Log10:
            return {
                bounded(rules::apply(op, std::max(left.low, 0.0L), 0)),
                left.high >= huge ? huge : bounded(rules::apply(op, std::max(left.high, 0.0L), 0))};
        case Op::Choose:
            return {0, bounded(rules::apply(op, left.high,
                                            std::min(right.high, std::floor(left.high / 2))))};
        case Op::Gcd:
            return {0, std::max({-left.low, left.high, -right.low, right.high})};
        case Op::BitAnd:
        case Op::BitOr:
        case Op::BitXor:
            return left.low >= 0 && right.low >= 0 ? Interval{0, added(left, right).high}
                                                   : Interval{};
        case Op::Popcount:
            return {0, 64};
        case Op::Less:
            return truth(left.high < right.low, left.low < right.high);
        case Op::LessEqual:
            return truth(left.high <= right.low, left.low <= right.high);
        case Op::Equal:
            return truth(false, !(left & right).empty());
        case Op::NotEqual:
            return truth((left & right).empty(), true);
        default:
            return undecided;
    }
}

bool compares_containers(const Term& term) {
    return term.op() == Op::Same ||
           (term.op() == Op::OneOf && term.source->parts[0].is_container());
}

Interval membership(const Term& term, Interval range) {
    const std::vector<int64_t>& numbers = term.source->numbers;
    const Real members = std::upper_bound(numbers.begin(), numbers.end(), range.high) -
                         std::lower_bound(numbers.begin(), numbers.end(), range.low);
    const bool are_all =
        range.is_point() || (term.parts[0].is_whole && members > range.high - range.low);
    return members > 0 ? truth(are_all, true) : is_false;
}

void narrow_order(const Term& lesser, const Term& greater, bool strict, LeafBounds& bounds) {
    const Real gap = !strict ? 0 : lesser.is_whole && greater.is_whole ? 1 : 1e-9L;
    narrow(lesser, added({-huge, estimate(greater, bounds).high}, Interval::point(-gap)), bounds);
    narrow(greater, added({estimate(lesser, bounds).low, huge}, Interval::point(gap)), bounds);
}

void narrow_unequal(const Term& term, const Term& other, LeafBounds& bounds) {
    const Interval hole = estimate(other, bounds);
    if (!hole.is_point()) return;
    const Interval range = estimate(term, bounds);
    const Real gap = term.is_whole ? 1 : 1e-9L;
    if (range.low == hole.low) narrow(term, {hole.low + gap, huge}, bounds);
    if (range.high == hole.low) narrow(term, {-huge, hole.low - gap}, bounds);
}

void narrow_condition(const Term& term, bool holds, LeafBounds& bounds) {
    const Term& left = term.parts.front();
    const Term& right = term.parts.back();
    const Op op = term.op();
    if (op == Op::Less || op == Op::LessEqual) {
        narrow_order(holds ? left : right, holds ? right : left, (op == Op::Less) == holds, bounds);
    } else if (op == (holds ? Op::Equal : Op::NotEqual)) {
        narrow(left, estimate(right, bounds), bounds);
        narrow(right, estimate(left, bounds), bounds);
    } else if (op == Op::Equal || op == Op::NotEqual) {
        narrow_unequal(left, right, bounds);
        narrow_unequal(right, left, bounds);
    } else if (op == Op::Not) {
        narrow(left, holds ? is_false : is_true, bounds);
    } else if (op == Op::And || op == Op::Or) {
        const Interval wanted = holds ? is_true : is_false;
        if (holds == (op == Op::And)) {
            narrow(left, wanted, bounds);
            narrow(right, wanted, bounds);
            return;
        }
        const Interval first = estimate(left, bounds);
        if (first == wanted) return;
        const Interval second = estimate(right, bounds);
        if (second == wanted) return;
        const int side = first.is_point() ? 1 : second.is_point() ? 0 : bounds.choose_side();
        if (side >= 0) narrow(term.parts[side], wanted, bounds);
    } else if (holds && op == Op::Prime) {
        narrow(left, {2, huge}, bounds);
    } else if (holds && !compares_containers(term)) {
        narrow(left, members_within(term.source->numbers, estimate(left, bounds)), bounds);
    }
}

/// Quotients are rounded, so a bound that comes from one is given a little room.
Interval loosened(Interval range) {
    return {range.low - std::abs(range.low) * 1e-18L, range.high + std::abs(range.high) * 1e-18L};
}

}  // namespace

Interval members_within(const std::vector<int64_t>& numbers, Interval range) {
    const auto first = std::lower_bound(numbers.begin(), numbers.end(), range.low);
    const auto last = std::upper_bound(numbers.begin(), numbers.end(), range.high);
    return first < last ? Interval{static_cast<Real>(*first), static_cast<Real>(*(last - 1))}
                        : Interval::none();
}

Interval estimate(const Term& term, LeafBounds& bounds) {
    const Op op = term.op();
    if (op == Op::Number) return Interval::point(bounded(term.source->number));
    if (term.is_leaf() || op == Op::Variable || op == Op::Earlier) return bounds.read(term);
    if (compares_containers(term)) return bounds.compare(term);
    const Interval left = estimate(term.parts[0], bounds);
    if (op == Op::Or && left == is_true) return is_true;
    const Interval right = term.parts.size() > 1 ? estimate(term.parts[1], bounds) : left;
    if (left.empty() || right.empty()) return Interval::none();
    if (op == Op::OneOf) return membership(term, left);
    if (!left.is_point() || !right.is_point()) return combined(op, left, right);
    const Real exact = rules::apply(op, left.low, right.low);
    return std::isnan(exact) ? Interval{} : Interval::point(bounded(exact));
}

void narrow(const Term& term, Interval wanted, LeafBounds& bounds) {
    const Op op = term.op();
    if (term.is_leaf()) return bounds.restrict(term, wanted);
    if (term.parts.empty() || wanted == Interval{}) return;
    if (term.source->is_condition()) {
        if (wanted.is_point()) narrow_condition(term, wanted.low != 0, bounds);
        return;
    }
    const Term& first = term.parts.front();
    const Term& second = term.parts.back();
    const Interval left = estimate(first, bounds);
    const Interval right = estimate(second, bounds);
    if (left.empty() || right.empty() || wanted.empty()) return;
    const auto narrow_both = [&](Interval for_first, Interval for_second) {
        narrow(first, for_first, bounds);
        narrow(second, for_second, bounds);
    };
    switch (op) {
        case Op::Add:
            return narrow_both(added(wanted, negated(right)), added(wanted, negated(left)));
        case Op::Subtract:
            return narrow_both(added(wanted, right), added(left, negated(wanted)));
        case Op::Multiply:
            return narrow_both(loosened(divided(wanted, right)), loosened(divided(wanted, left)));
        case Op::Divide:
            return narrow(first, loosened(corners(Op::Multiply, wanted, right)), bounds);
        case Op::Min:
            return narrow_both({wanted.low, right.low > wanted.high ? wanted.high : huge},
                               {wanted.low, left.low > wanted.high ? wanted.high : huge});
        case Op::Max:
            return narrow_both({right.high < wanted.low ? wanted.low : -huge, wanted.high},
                               {left.high < wanted.low ? wanted.low : -huge, wanted.high});
        case Op::Abs:
            return narrow(first, {-wanted.high, wanted.high}, bounds);
        case Op::Floor:
            return narrow(first, {std::ceil(wanted.low), std::floor(wanted.high) + (1 - 1e-9L)},
                          bounds);
        case Op::Root:
            return narrow(first,
                          loosened(corners(Op::Multiply, wanted & Interval{0, huge},
                                           wanted & Interval{0, huge})),
                          bounds);
        case Op::Log2:
        case Op::Log10: {
            const auto power = [&](Real exponent) {
                return bounded(rules::apply(Op::Power, op == Op::Log2 ? 2 : 10,
                                            std::clamp(exponent, -200.0L, 200.0L)));
            };
            return narrow(first, loosened({power(wanted.low), power(wanted.high)}), bounds);
        }
        default:
            return;
    }
}

}  // namespace judge::generation
