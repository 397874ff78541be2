#include <cmath>

#include "generate/enumerate/enumeration.hpp"
#include "generate/solve/steps.hpp"

namespace judge::generation {
namespace {

/// The logarithm of zero.
constexpr Real log_of_none = -huge;

Real log_sum(Real left, Real right) {
    const Real greater = std::max(left, right);
    const Real gap = std::min(left, right) - greater;
    return gap < -30 ? greater : greater + std::log10(1 + std::pow(10.0L, gap));
}

/// The logarithm of top * (top - 1) * ..., with `count` factors.
Real log_falling(Real top, Real count) {
    if (count > top) return log_of_none;
    if (top > 1e12L) return count * std::log10(top);
    int sign = 0;
    return (lgammal_r(top + 1, &sign) - lgammal_r(top - count + 1, &sign)) / std::log(10.0L);
}

/// Sums over lengths. Of a long range only the top counts, unless all its terms are alike.
template <class LogOfTerm>
Real log_sum_over(const Steps& lengths, LogOfTerm term) {
    constexpr int64_t most_terms = 300;
    Real total = log_of_none;
    for (int64_t step = lengths.high; step >= lengths.low; --step) {
        const Real next = term(lengths.number(step));
        if (lengths.high - step == most_terms)
            return log_sum(total, next + std::log10(static_cast<Real>(step - lengths.low + 1)));
        total = log_sum(total, next);
    }
    return total;
}

Real log_values(const Layout& layout, const Domains& domains, int id) {
    const Slot& slot = layout.slots[id];
    const Steps steps(slot, domains[id]);
    if (steps.empty()) return log_of_none;
    // A double has about 2^52 values between two powers of two.
    if (slot.is_real() && !domains[id].is_point()) return 18;
    if (slot.is_atom()) return std::log10(steps.count());
    const Real each = log_values(layout, domains, slot.item);
    std::vector<Real> columns;
    columns.reserve(slot.columns.size());
    for (size_t at = 0; at < slot.columns.size(); ++at)
        columns.push_back(
            slot.child(at) == slot.item ? each : log_values(layout, domains, slot.child(at)));
    const bool is_plain = columns.empty() && each < 18;
    const bool is_distinct = is_plain && layout.is_distinct(layout.slots[slot.item]);
    const bool is_sorted = is_plain && slot.rule_with(&Rule::direction) != nullptr;
    const Real values = is_plain ? std::round(std::pow(10.0L, each)) : 0;
    return log_sum_over(steps, [&](Real length) {
        Real ways = 0;
        if (length > 0 && (is_distinct || is_sorted)) {
            ways = log_falling(is_distinct ? values : values + length - 1, length) -
                   (is_sorted ? log_falling(length, length) : 0);
        } else {
            for (size_t at = 0; at < columns.size() && at < length; ++at) ways += columns[at];
            if (length > columns.size()) ways += (length - columns.size()) * each;
        }
        // Catalan's number of shapes.
        if (slot.type.is_binary_tree())
            ways += log_falling(2 * length, length) - log_falling(length + 1, length + 1);
        return std::max(ways, log_of_none);
    });
}

}  // namespace

Count count_inputs(const Layout& layout, const Domains& domains) {
    const ConstraintModel& model = layout.model;
    Count count;
    std::vector<Real> calls(model.signature.methods.size());
    for (size_t id = 0; id < layout.roots.size(); ++id) {
        const int method = model.arguments[id].method;
        (method < 0 ? count.log10 : calls[method]) += log_values(layout, domains, layout.roots[id]);
    }
    if (!calls.empty()) {
        Real each = log_of_none;
        for (const Real ways : calls) each = log_sum(each, ways);
        const int all = layout.all_calls();
        count.log10 += log_sum_over(Steps(layout.slots[all], domains[all]),
                                    [&](Real length) { return length * each; });
    }
    count.is_exact = std::ranges::all_of(layout.conditions, &Condition::is_simple_bound) &&
                     layout.call_counts.size() <= 1 &&
                     std::ranges::none_of(layout.slots, &Slot::is_real) &&
                     std::ranges::all_of(
                         model.rules, [](const auto& rule) { return rule->condition.has_value(); });
    return count;
}

}  // namespace judge::generation
