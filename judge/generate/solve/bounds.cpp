// The first domains of a layout: from the lines, then the defaults, then max_elements.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "generate/solve/layout.hpp"

namespace judge::generation {
namespace {

// The defaults for a missing bound.
constexpr Real usual_length = 100;
constexpr Real usual_magnitude = 1000;
constexpr Real usual_calls = 1000;

/// The least lengths allowed may exceed max_elements, up to this many elements.
constexpr Real most_elements_demanded = 1e7L;

/// A bound beyond this, and so beyond every integer type, counts as missing.
constexpr Real no_bound = 1e20L;

Interval type_range(const Slot& slot) {
    if (slot.kind == Slot::Total || slot.is_real()) return {};
    if (slot.kind != Slot::Scalar) return {0, INT32_MAX};
    if (slot.type.is(Type::Bool)) return {0, 1};
    if (slot.type.is(Type::Char))
        return slot.choices.empty() ? Interval{' ', '~'} : Interval{0, 127};
    const auto [least, greatest] = slot.type.base->range;
    return {static_cast<Real>(least), static_cast<Real>(greatest)};
}

/// Lower case, and the characters that conditions on the slot name.
std::vector<int64_t> usual_alphabet(const Layout& layout, const Slot& slot) {
    std::vector<int64_t> codes(26);
    std::iota(codes.begin(), codes.end(), 'a');
    const auto add_named = [&](const Expr& part) {
        if (part.op == Op::Number && part.type.is(Type::Char))
            codes.push_back(static_cast<int64_t>(part.number));
        append(codes, part.numbers);
        return false;
    };
    for (const ItemCondition& condition : slot.conditions)
        rules::any_part(*condition.relation->source, add_named);
    for (const size_t aggregate : slot.aggregates)
        rules::any_part(*layout.aggregates[aggregate].source, add_named);
    return rules::sorted_set(codes);
}

class InitialBounds {
public:
    explicit InitialBounds(Layout& layout) : layout_(layout), domains_(layout.domains) {}

    void set(std::optional<size_t> max_elements) {
        for (const Slot& slot : layout_.slots) {
            domains_.push_back(snapped(slot, slot.kind == Slot::Scalar || slot.kind == Slot::Total
                                                 ? Interval{}
                                                 : Interval{0, huge}));
        }
        layout_.open_sides.resize(domains_.size());
        const Domains widest = domains_;
        if (!propagate_all()) return;
        bound_by_cases(layout_, domains_);
        cap_calls();
        if (max_elements) {
            find_open_lengths(widest);
            for (const Slot::Kind kind : {Slot::Container, Slot::Scalar, Slot::Calls})
                give_usual_bounds(kind);
        }
        for (size_t id = 0; id < domains_.size(); ++id) {
            const Slot& slot = layout_.slots[id];
            domains_[id] = snapped(slot, domains_[id] & type_range(slot));
            if (domains_[id].empty() && slot.is_global && slot.parent < 0) {
                layout_.contradiction = fmt::format(
                    "the constraints leave '{}' no value that its type can hold", slot.name);
                return;
            }
        }
        if (propagate_all() && max_elements) share_room(static_cast<Real>(*max_elements));
    }

private:
    bool propagate_all() {
        size_t line = no_line;
        if (propagate(layout_, domains_, &line)) return true;
        layout_.contradiction = line == no_line
                                    ? "there are too few different values, or too small a sum, for "
                                      "the least length allowed"
                                    : fmt::format("the constraint '{}' contradicts the others",
                                                  layout_.model.lines[line]);
        return false;
    }

    /// Narrows a slot, unless that leaves no input.
    bool try_bound(size_t id, Interval range) {
        Domains trial = domains_;
        trial[id] = snapped(layout_.slots[id], trial[id] & range);
        if (trial[id].empty() || !propagate(layout_, trial)) return false;
        domains_ = std::move(trial);
        return true;
    }

    /// The bounds on the calls of some methods bound the calls of all.
    void cap_calls() {
        if (layout_.call_counts.empty()) return;
        Real most = 0;
        uint64_t covered = 0;
        for (const auto& [methods, slot] : layout_.call_counts) {
            if (domains_[slot].high >= no_bound || (methods & ~covered) == 0) continue;
            covered |= methods;
            most += domains_[slot].high;
        }
        if (covered == layout_.model.all_methods()) try_bound(layout_.all_calls(), {0, most});
        calls_ = std::max(most, usual_calls);
    }

    /// Tells a length that a line allows to be 0 from one that no line bounds below: only the
    /// second may stay at -1.
    void find_open_lengths(Domains trial) {
        const auto is_count = [&](size_t id) {
            const Slot& slot = layout_.slots[id];
            return slot.kind == Slot::Container || slot.kind == Slot::Calls;
        };
        for (size_t id = 0; id < trial.size(); ++id) {
            if (is_count(id) && layout_.slots[id].choices.empty()) trial[id].low = -1;
        }
        size_t line = no_line;
        propagate(layout_, trial, &line);
        for (size_t id = 0; id < trial.size(); ++id)
            layout_.open_sides[id].below = is_count(id) && trial[id].low < 0;
    }

    void give_usual_bounds(Slot::Kind kind) {
        for (size_t id = 0; id < domains_.size(); ++id) {
            Slot& slot = layout_.slots[id];
            Interval range = domains_[id];
            if (slot.kind != kind || range.empty() ||
                (range.low > -no_bound && range.high < no_bound))
                continue;
            // It is picked among values that are made already, whatever their range.
            if (slot.rule_with(&Rule::has_candidates) && contains(layout_.late, id)) continue;
            OpenSides& open = layout_.open_sides[id];
            open.below = open.below || range.low <= -no_bound;
            open.above = range.high >= no_bound;
            if (slot.is_character()) {
                if (range.contains(' ') && range.contains('~'))
                    slot.choices = usual_alphabet(layout_, slot);
                continue;
            }
            const Real usual = kind == Slot::Scalar  ? usual_magnitude
                               : kind == Slot::Calls ? calls_
                                                     : usual_length;
            if (range.high >= no_bound) range.high = range.low < usual ? usual : range.low + usual;
            if (range.low <= -no_bound)
                range.low = range.high > -usual ? -usual : range.high - usual;
            open.usual = range;
            try_bound(id, range);
        }
    }

    /// The least or greatest number of elements in one value of a slot.
    Real elements(int id, Real Interval::* end) const {
        const Slot& slot = layout_.slots[id];
        if (slot.kind == Slot::Scalar || domains_[id].empty()) return 1;
        if (!slot.words.empty())
            return std::ranges::max(slot.words, {}, &std::string::size).size() + 1;
        // A tree's level order has up to a null for each node.
        const Real each = slot.type.is_binary_tree() ? 2 : elements(slot.item, end);
        return std::clamp(domains_[id].*end * each, 1.0L, huge);
    }

    /// Shares `total` among the arguments, and adds conditions that keep each to its share.
    void share_room(Real total) {
        const auto& arguments = layout_.model.arguments;
        const int calls = layout_.all_calls();
        Real per_call = 1;
        for (const Method& method : layout_.model.signature.methods) {
            per_call = std::max<Real>(
                per_call, method.name.size() + std::max<size_t>(method.parameters.size(), 1));
        }
        // The last demand is that of the calls themselves: their names and scalars.
        const auto demand = [&](size_t id, Real Interval::* end) {
            const Real count = calls >= 0 && (id == arguments.size() || arguments[id].method >= 0)
                                   ? domains_[calls].*end
                                   : 1;
            if (id == arguments.size()) return calls >= 0 ? count * per_call : 0;
            const bool is_counted_with_calls =
                arguments[id].method >= 0 && !arguments[id].type.is_container();
            return is_counted_with_calls ? 0 : count * elements(layout_.roots[id], end);
        };
        if (calls >= 0) total -= layout_.model.signature.entry.name.size() + 1;
        std::vector<size_t> order(arguments.size() + 1);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {},
                          [&](size_t id) { return std::pair(demand(id, &Interval::high), id); });
        layout_.room.resize(order.size());
        for (size_t at = 0; at < order.size(); ++at) {
            const size_t id = order[at];
            // The calls may take half, as their number is what makes an object slow.
            const size_t sharers =
                std::min(order.size() - at, id == arguments.size() ? 2 : SIZE_MAX);
            layout_.room[id] = std::max(demand(id, &Interval::low),
                                        std::min(demand(id, &Interval::high), total / sharers));
            if (layout_.room[id] > std::max(total, most_elements_demanded)) return refuse_size(id);
            total -= layout_.room[id];
        }
        if (calls >= 0) try_bound(calls, {0, layout_.room.back() / per_call});
        for (size_t id = 0; id < arguments.size(); ++id) {
            if (demand(id, &Interval::high) > layout_.room[id]) limit_elements(id);
        }
    }

    void limit_elements(size_t id) {
        const auto& argument = layout_.model.arguments[id];
        Expr product = argument.method < 0 ? rules::constant(1)
                                           : rules::call_count(layout_.model.all_methods());
        Expr place = layout_.model.place_of(id);
        for (int slot = layout_.roots[id]; place.is_container();
             slot = layout_.slots[slot].item, place = rules::each_item(place)) {
            if (layout_.slots[slot].is_atom()) {
                product = rules::combine(Op::Multiply, product,
                                         rules::constant(elements(slot, &Interval::high)));
                break;
            }
            if (place.type.is_binary_tree())
                product = rules::combine(Op::Multiply, product, rules::constant(2));
            product = rules::combine(
                Op::Multiply, product,
                rules::combine(Op::Max, rules::constant(1), rules::length_of(place)));
        }
        layout_.add_condition(layout_.own_expressions.emplace_back(rules::combine(
                                  Op::LessEqual, product, rules::constant(layout_.room[id]))),
                              no_line);
        if (!try_bound(layout_.roots[id], {})) refuse_size(id);
    }

    void refuse_size(size_t id) {
        const auto& arguments = layout_.model.arguments;
        layout_.contradiction =
            fmt::format("the constraints make {} too large for max_elements",
                        id < arguments.size() ? "'" + arguments[id].name + "'" : "the calls");
    }

    Layout& layout_;
    Domains& domains_;
    Real calls_ = usual_calls;
};

}  // namespace

void set_bounds(Layout& layout, std::optional<size_t> max_elements) {
    InitialBounds(layout).set(max_elements);
}

}  // namespace judge::generation
