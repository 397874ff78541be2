#pragma once

#include <array>
#include <string>
#include <vector>

#include "generate/solve/layout.hpp"
#include "support/prng.hpp"

namespace judge::generation {

/// A container that is being filled.
struct OpenContainer {
    int slot = 0;
    size_t length = 0;
    bool is_text = false;
    Value::List items;
    std::string text;

    size_t filled() const { return is_text ? text.size() : items.size(); }
};

/// The arguments of a call as far as they are made.
struct PartialInput {
    Input arguments;                   ///< In the model's order; null until made.
    size_t current = 0;                ///< The one being made.
    std::vector<OpenContainer*> path;  ///< The open containers in it, outermost first.
    std::vector<int64_t> calls;        ///< How many there have been to each method.
};

/// Applies the conditions of the slot that is being made to the values that are made so far.
class ItemSolver : private LeafBounds {
public:
    ItemSolver(const Layout& layout, const Domains& domains, const PartialInput& partial,
               Prng& random)
        : layout_(layout), domains_(domains), partial_(partial), random_(random) {}

    /// If set, the open row is of this kind, and its values keep to the kind's domains.
    const KindBounds* kind = nullptr;

    /// The part of `range` that the conditions leave to the slot's quantity.
    Interval allowed(const Slot& slot, Interval range);
    /// Whether the conditions can still hold with this quantity and, for a finished container, this
    /// value.
    bool accepts(const Slot& slot, Real number, const Value* value = nullptr);

    /// The part of `range` in which the slot's quantity can put the aggregate's term in `wanted`.
    Interval allowed(const Aggregate& aggregate, Interval wanted, Interval range);
    /// Bounds on the aggregate's term with this quantity, or nothing if there is no term here.
    std::optional<Interval> term_with(const Aggregate& aggregate, Real number, const Value* value);
    /// Bounds on the aggregate's term for any item.
    Interval any_term(const Aggregate& aggregate);

private:
    /// Where a place leads: to a finished value, an open container, or the slot being made.
    struct Found {
        const Value* value = nullptr;
        const OpenContainer* open = nullptr;
        bool is_current = false;
    };

    Interval read(const Term& leaf) override;
    void restrict(const Term& leaf, Interval wanted) override;
    Interval compare(const Term& term) override;
    int choose_side() override { return static_cast<int>(random_.below(2)); }

    bool is_settled(const ItemCondition& condition) const {
        return kind != nullptr && contains(kind->settled, condition.relation);
    }
    /// Sets the variables so that the condition's leaf is the slot being made, if it can be.
    bool bind(const ItemCondition& condition);
    /// The other column of a condition on two of one row, once it is made. Until then, the domains
    /// say all that there is to know.
    const Value* earlier_in_row(const ItemCondition& condition) const;
    Found locate(const Term& place);

    const Layout& layout_;
    const Domains& domains_;
    const PartialInput& partial_;
    Prng& random_;
    Interval candidate_;
    const Value* value_ = nullptr;
    std::array<Real, rules::variable_count> indices_{};
    uint64_t bound_ = 0;
    bool absent_ = false;  ///< The relation reached outside a container, so it asks nothing.
};

}  // namespace judge::generation
