// Bounds that hold in every kind of row, although each kind has its own lines.

#include "generate/solve/steps.hpp"

namespace judge::generation {
namespace {

constexpr Real most_kinds = 16;

/// The domains if every row had `kind` at this slot, or nothing if there is no such input.
std::optional<Domains> domains_of_kind(const Layout& layout, Domains domains, int slot, Real kind) {
    domains[slot] = Interval::point(kind);
    // Rows of other kinds may make up a total.
    for (const Aggregate& aggregate : layout.aggregates) {
        if (aggregate.source->op == Op::Sum) domains[aggregate.slot] = {};
    }
    return propagate(layout, domains) ? std::optional(std::move(domains)) : std::nullopt;
}

void bound_row(const Layout& layout, int selector, Domains& domains) {
    const Steps kinds(layout.slots[selector], domains[selector]);
    const int row = layout.slots[selector].parent;
    if (domains[row].low < 1) return;
    const std::vector<int>& columns = layout.slots[row].columns;
    std::vector<Interval> ranges(columns.size(), Interval::none());
    Interval lengths = Interval::none();
    for (int64_t step = kinds.low; step <= kinds.high; ++step) {
        const auto of_kind = domains_of_kind(layout, domains, selector, kinds.number(step));
        if (!of_kind) return;
        const Domains& trial = *of_kind;
        lengths = lengths | trial[row];
        for (size_t at = 1; at < columns.size() && at < trial[row].high; ++at) {
            if (columns[at] >= 0) ranges[at] = ranges[at] | trial[columns[at]];
        }
    }
    if (!lengths.empty()) domains[row] = lengths;
    for (size_t at = 1; at < columns.size(); ++at) {
        if (!ranges[at].empty()) domains[columns[at]] = ranges[at];
    }
}

}  // namespace

bool tells_kinds_apart(const Slot& slot, Interval range) {
    const auto has_choice = [](const ItemCondition& condition) {
        return condition.relation->op() == Op::Or;
    };
    return slot.kind == Slot::Scalar && slot.column == 0 &&
           std::ranges::any_of(slot.conditions, has_choice) &&
           Steps(slot, range).count() <= most_kinds;
}

std::optional<KindBounds> bounds_of_kind(const Layout& layout, const Domains& domains, int slot,
                                         Real kind) {
    const auto of_kind = domains_of_kind(layout, domains, slot, kind);
    if (!of_kind) return std::nullopt;
    const int row = layout.slots[slot].parent;
    KindBounds found{domains};
    found.domains[row] = (*of_kind)[row];
    for (const int id : layout.slots[row].columns) {
        if (id >= 0) found.domains[id] = (*of_kind)[id];
    }
    for (const Condition& condition : layout.conditions) {
        if (surely_holds(layout, found.domains, condition))
            found.settled.push_back(&condition.term);
    }
    return found;
}

void bound_by_cases(const Layout& layout, Domains& domains) {
    for (size_t id = 0; id < layout.slots.size(); ++id) {
        if (tells_kinds_apart(layout.slots[id], domains[id]))
            bound_row(layout, static_cast<int>(id), domains);
    }
}

}  // namespace judge::generation
