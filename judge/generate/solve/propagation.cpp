// Interval propagation: each condition narrows the domains of its slots, until none changes.

#include <cmath>

#include "generate/solve/layout.hpp"
#include "generate/solve/steps.hpp"

namespace judge::generation {
namespace {

constexpr int max_rounds = 24;

class Propagation : public LeafBounds {
public:
    Propagation(const Layout& layout, Domains& domains) : layout_(layout), domains_(domains) {}

    /// With `line`, it also applies the simple bounds, which need applying only once.
    bool run(size_t* line) {
        for (int round = 0; changed_ && round < max_rounds; ++round) {
            changed_ = false;
            for (const Condition& condition : layout_.conditions) {
                if (!condition.is_plain || (condition.is_simple_bound && line == nullptr)) continue;
                const size_t emptied = emptied_;
                apply(condition);
                if (line != nullptr && (failed_ || emptied != emptied_)) *line = condition.line;
                if (failed_) return false;
            }
            cap_containers();
            if (failed_) return false;
        }
        return true;
    }

    Interval read(const Term& leaf) override {
        if (leaf.op() == Op::Earlier) return {0, domains_[layout_.all_calls()].high};
        return leaf.is_leaf() ? hull(domains_, leaf.slots) : Interval{0, huge};
    }

    void restrict(const Term& leaf, Interval wanted) override {
        if (layout_.is_global(leaf) && !binds_globals_) return;
        for (const int id : leaf.slots) restrict_slot(id, wanted);
    }

private:
    void restrict_slot(int id, Interval wanted) {
        Interval& domain = domains_[id];
        if (domain.empty() || (wanted.low <= domain.low && wanted.high >= domain.high)) return;
        const Slot& slot = layout_.slots[id];
        domain = snapped(slot, domain & wanted);
        changed_ = true;
        if (!domain.empty()) return;
        ++emptied_;
        failed_ = failed_ || (slot.is_global && slot.parent < 0);
    }

    /// Whether every input has a value at this slot.
    bool surely_exists(int id) const {
        const Slot& slot = layout_.slots[id];
        if (slot.parent < 0) return slot.is_global;
        return domains_[slot.parent].low > std::max(slot.column, 0) && surely_exists(slot.parent);
    }

    void apply(const Condition& condition) {
        // A condition on items also holds for an empty list, so it narrows a global quantity only
        // if the items are sure to exist.
        binds_globals_ = true;
        for (const Term* leaf : condition.leaves) {
            if (hull(domains_, leaf->slots).empty()) return;
            binds_globals_ =
                binds_globals_ && (layout_.is_global(*leaf) || surely_exists(leaf->slots[0]));
        }
        const Interval truth = estimate(condition.term, *this);
        if (truth.low == 1) return;
        if (truth.high != 0) return narrow(condition.term, Interval::point(1), *this);
        failed_ = binds_globals_;
        for (const Term* leaf : condition.leaves) {
            if (!layout_.is_global(*leaf)) return restrict(*leaf, Interval::none());
        }
    }

    /// Keeps the product of the lengths at `levels` to `most`.
    void cap_product(const std::vector<int>& levels, Real most) {
        for (const int level : levels) {
            Real others = 1;
            for (const int other : levels) others *= other == level ? 1 : domains_[other].low;
            if (others >= 1) restrict_slot(level, {-huge, most / others});
        }
    }

    /// No item lies beyond the extreme, and the extreme of a list that has items is one of them.
    void bound_extreme(const Aggregate& aggregate) {
        const Interval extreme = domains_[aggregate.slot];
        binds_globals_ = false;
        narrow(aggregate.term,
               aggregate.source->op == Op::Least ? Interval{extreme.low, huge}
                                                 : Interval{-huge, extreme.high},
               *this);
        if (surely_exists(aggregate.last_leaf->slots[0]))
            restrict_slot(aggregate.slot, estimate(aggregate.term, *this));
    }

    /// Bounds each length by the first item that can have no value, by the number of distinct
    /// values, and by the sums over its items.
    void cap_containers() {
        for (int id = static_cast<int>(layout_.slots.size()) - 1; id >= 0; --id) {
            const Slot& slot = layout_.slots[id];
            if (slot.parent < 0 || !domains_[id].empty()) continue;
            size_t first = 0;
            while (layout_.slots[slot.parent].child(first) != id) ++first;
            restrict_slot(slot.parent, {0, static_cast<Real>(first)});
        }
        for (const DistinctSet& distinct_set : layout_.distinct_sets)
            cap_product(distinct_set.levels,
                        capacity(layout_, domains_, distinct_set) * distinct_set.copies);
        for (const Aggregate& aggregate : layout_.aggregates) {
            const Op op = aggregate.source->op;
            if (op == Op::Least || op == Op::Greatest) bound_extreme(aggregate);
            if (op != Op::Sum || aggregate.levels.empty()) continue;
            const Interval each = estimate(aggregate.term, *this);
            const Interval total = domains_[aggregate.slot];
            if (each.empty()) continue;
            if (each.low >= 0) restrict_slot(aggregate.slot, {0, huge});
            const Real longest = domains_[aggregate.levels[0]].high;
            if (aggregate.levels.size() == 1 && longest >= 0 && longest < huge && each.high < huge)
                restrict_slot(aggregate.slot, {-huge, longest * std::max<Real>(each.high, 0)});
            if (each.low > 0) cap_product(aggregate.levels, total.high / each.low);
            if (each.high > 0 && total.low > 0 && aggregate.levels.size() == 1)
                restrict_slot(aggregate.levels[0], {total.low / each.high, huge});
        }
    }

    const Layout& layout_;
    Domains& domains_;
    bool binds_globals_ = true;
    bool changed_ = true;
    bool failed_ = false;
    size_t emptied_ = 0;
};

}  // namespace

bool propagate(const Layout& layout, Domains& domains, size_t* line) {
    return Propagation(layout, domains).run(line);
}

bool surely_holds(const Layout& layout, Domains domains, const Condition& condition) {
    Propagation bounds(layout, domains);
    return condition.is_plain && estimate(condition.term, bounds) == Interval::point(1);
}

Interval snapped(const Slot& slot, Interval range) {
    if (slot.is_real() || slot.kind == Slot::Total || range.empty()) return range;
    if (slot.choices.empty()) return {std::ceil(range.low), std::floor(range.high)};
    return members_within(slot.choices, range);
}

Interval hull(const Domains& domains, const std::vector<int>& slots) {
    Interval all = domains[slots[0]];
    for (size_t at = 1; at < slots.size(); ++at) all = all | domains[slots[at]];
    return all;
}

}  // namespace judge::generation
