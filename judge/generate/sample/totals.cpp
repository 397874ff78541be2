// Steers each item so that the sums, counts and products over a list end within their bounds.

#include <cmath>

#include "generate/sample/filler.hpp"

namespace judge::generation {

void Filler::clear_totals() {
    totals_.clear();
    for (const Aggregate& aggregate : layout_.aggregates)
        totals_.push_back(aggregate.source->op == Op::Product ? 1 : 0);
}

Interval Filler::aim_of(size_t index, Interval each) {
    const Aggregate& aggregate = layout_.aggregates[index];
    const Interval bounds = domains_[aggregate.slot];
    if (aggregate.source->op == Op::Product) {
        const Real most = (each.low >= 0 ? bounds.high : std::min(bounds.high, -bounds.low)) /
                          std::max<Real>(std::abs(totals_[index]), 1);
        return {-most, most};
    }
    const Real left = still_to_come(aggregate.levels);
    const Real needed = bounds.low - totals_[index];
    const Real spare = bounds.high - totals_[index];
    if (aggregate.term.source->is_condition()) {
        // The items that count are spread evenly, so that they do not crowd at either end.
        const Real turn = random_.below(static_cast<uint64_t>(left));
        if (turn < needed) return Interval::point(1);
        if (spare < 1 || (shares_sums_ && turn >= spare)) return Interval::point(0);
        return {0, 1};
    }
    Interval aim{needed - (left - 1) * each.high, spare - (left - 1) * each.low};
    // Without this cap, the first few items would use up the whole sum.
    const Real fair = each.low + (spare / left - each.low) * (style_ ? 1 : 2) + 1;
    if (shares_sums_)
        aim.high = std::min(aim.high, std::max(fair, std::max(aim.low, each.low) + 1));
    return aim;
}

Interval Filler::within_totals(int id, Interval range) {
    for (const size_t index : layout_.slots[id].aggregates) {
        const Aggregate& aggregate = layout_.aggregates[index];
        const bool is_item = aggregate.term.is_leaf();
        const bool is_count = aggregate.term.source->is_condition();
        const Interval aim = aims_[index] = aim_of(index, is_item    ? domains_[id]
                                                          : is_count ? Interval{0, 1}
                                                                     : solver_.any_term(aggregate));
        if (is_item) {
            range = range.low > aim.high && aggregate.source->op == Op::Sum
                        ? Interval::point(range.low)
                        : range & aim;
        } else if (aim.is_point() || !is_count) {
            range = solver_.allowed(aggregate, aim, range);
        }
    }
    return range;
}

std::optional<Interval> Filler::term_at(size_t index, const Steps& steps, int64_t step) {
    const Aggregate& aggregate = layout_.aggregates[index];
    const bool is_word = !steps.slot->words.empty();
    const Value word = is_word ? steps.value(step) : Value();
    const Real number = is_word ? word.as_string().size() : steps.number(step);
    if (aggregate.term.is_leaf()) return Interval::point(number);
    return solver_.term_with(aggregate, number, is_word ? &word : nullptr);
}

bool Filler::suits_totals(const Slot& slot, const Steps& steps, int64_t step, bool strictly) {
    return std::ranges::all_of(slot.aggregates, [&](size_t index) {
        const Aggregate& aggregate = layout_.aggregates[index];
        const bool is_count = aggregate.term.source->is_condition();
        const bool is_full = is_count && totals_[index] + 1 > domains_[aggregate.slot].high;
        if (aggregate.term.is_leaf() || (!strictly && !is_full) ||
            (is_count && !aims_[index].is_point()))
            return true;
        const std::optional<Interval> term = term_at(index, steps, step);
        return !term || !(*term & aims_[index]).empty();
    });
}

void Filler::add_to_totals(const Slot& slot, const Steps& steps, int64_t step) {
    for (const size_t index : slot.aggregates) {
        const bool multiplies = layout_.aggregates[index].source->op == Op::Product;
        if (const std::optional<Interval> term = term_at(index, steps, step))
            totals_[index] = multiplies ? totals_[index] * term->low : totals_[index] + term->low;
    }
}

}  // namespace judge::generation
