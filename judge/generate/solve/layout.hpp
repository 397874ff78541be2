#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "constraints/model/model.hpp"
#include "generate/solve/interval.hpp"

namespace judge::generation {

/// A relation that must be tested for each value of a slot, and the leaf that is that value.
struct ItemCondition {
    const Term* relation = nullptr;
    const Term* leaf = nullptr;
    /// If the relation only compares two integers of one row, the other's column. Else -1.
    int other_column = -1;

    /// A `!=` takes out one value at most, and is quicker tested than solved.
    bool narrows() const { return relation->op() != Op::NotEqual; }
};

/// A place in the input at which like values stand: an argument, the items of one, a column. It
/// has one quantity: a scalar's value or a container's length. Totals and counts of calls are
/// quantities too.
struct Slot {
    enum Kind { Scalar, Container, Total, Calls };

    Kind kind = Scalar;
    Type type;
    std::string name;
    size_t argument = 0;
    size_t depth = 0;
    int parent = -1;
    int column = -1;           ///< Its index in the parent, or -1 for all that no line singles out.
    std::vector<int> columns;  ///< The slots at the first indices, -1 where `item` serves.
    int item = -1;
    int family = 0;  ///< The first slot of its type in a parameter of the same name.

    bool is_global = false;      ///< An input has one such quantity.
    bool is_linked = false;      ///< Fixing its quantity may restrict another.
    bool is_sparse = false;      ///< Its valid values may lie far apart.
    bool is_index = false;       ///< It is bounded by a length or an argument, as an index is.
    bool is_length = false;      ///< It is an item that gives the length of a row.
    bool is_positional = false;  ///< A condition depends on where its items stand.
    bool is_counted = false;     ///< Its items are summed or must differ, so they cannot be copied.
    /// Of a row: its first two columns differ, or are in order.
    bool ends_differ = false;
    bool ends_ordered = false;

    std::vector<int64_t> choices;  ///< If any, the only values; sorted.
    Strings words;                 ///< If any, the only strings.
    std::vector<ItemCondition> conditions;
    std::vector<size_t> aggregates;
    int distinct_set = -1;
    std::vector<const Rule*> rules;  ///< Those of which it is a subject.

    int child(size_t index) const {
        return index < columns.size() && columns[index] >= 0 ? columns[index] : item;
    }
    /// The first of its rules that has this fact, or null.
    template <class Fact>
    const Rule* rule_with(Fact Rule::* fact) const {
        for (const Rule* rule : rules) {
            if (rule->*fact) return rule;
        }
        return nullptr;
    }
    bool holds_value() const { return kind == Scalar || kind == Container; }
    /// Whether its values are drawn in one piece.
    bool is_atom() const { return kind == Scalar || !words.empty(); }
    bool is_character() const { return kind == Scalar && type.is(Type::Char); }
    bool is_real() const { return kind == Scalar && type.is(Type::Double); }
};

/// Values that must differ.
struct DistinctSet {
    std::vector<int> slots;
    /// The containers over whose items the values run, outermost first. None for calls.
    std::vector<int> levels;
    rules::DistinctKey key = rules::DistinctKey::Whole;
    size_t copies = 1;  ///< How often a value may occur.
};

/// A Sum, Product, Least or Greatest.
struct Aggregate {
    int slot = 0;
    const Expr* source = nullptr;
    Term term;
    std::vector<int> levels;
    /// The leaf of `term` that is made last, and so settles it.
    const Term* last_leaf = nullptr;
};

/// A relation, with its places as slots.
struct Condition {
    Term term;
    size_t line = 0;
    std::vector<const Term*> leaves;
    /// It holds at all indices alike, so it can narrow intervals.
    bool is_plain = true;
    /// It only bounds one slot by constants, so that slot's domain expresses it in full.
    bool is_simple_bound = false;
};

/// The sides of a slot's quantity that no line bounds.
struct OpenSides {
    bool below = false;
    bool above = false;  ///< Of a character: it has no alphabet.
    Interval usual;      ///< Its range with the defaults in place of the missing bounds.
};

/// An interval for each slot.
using Domains = std::vector<Interval>;

/// Constraints arranged by slots, for the solver. It points into their model and into itself.
struct Layout {
    /// With `max_elements` it is for sampling: tentative rules count, and missing bounds get their
    /// defaults. Without, it is exactly what the constraints allow.
    Layout(const ConstraintModel& constraints, std::optional<size_t> max_elements);
    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;

    const ConstraintModel& model;
    std::vector<Slot> slots;
    std::vector<int> roots;  ///< One for each of the model's arguments.
    std::deque<Condition> conditions;
    std::vector<DistinctSet> distinct_sets;
    std::deque<Aggregate> aggregates;
    /// Each count of calls that a line speaks of: its methods and its slot. The first is of all.
    std::vector<std::pair<uint64_t, int>> call_counts;
    std::deque<Expr> own_expressions;

    Domains domains;
    /// One for each slot. Only a layout for sampling has any side open.
    std::vector<OpenSides> open_sides;
    /// The most elements that each argument may hold; a method's, over all its calls.
    std::vector<Real> room;
    /// The global slots in the order that they are fixed: before containers are filled, and after.
    std::vector<int> early;
    std::vector<int> late;
    /// The entry's arguments that are not `late`, in the order that they are made.
    std::vector<size_t> filled_arguments;
    /// Why no input can be made, if that is plain from the start.
    std::string contradiction;

    bool is_global(const Term& leaf) const;
    /// The slot that counts all the calls of a design problem, or -1.
    int all_calls() const { return call_counts.empty() ? -1 : call_counts[0].second; }
    /// Whether no value occurs twice at this slot within one container.
    bool is_distinct(const Slot& slot) const {
        return slot.distinct_set >= 0 && distinct_sets[slot.distinct_set].copies == 1;
    }
    bool is_all_scalars() const {
        return std::ranges::all_of(slots,
                                   [](const Slot& slot) { return slot.kind == Slot::Scalar; });
    }
    /// The slots that a place, or its first `depth` indices, may mean.
    std::vector<int> slots_at(const Expr& place, size_t depth = SIZE_MAX) const;
    /// `expr` must outlive the layout.
    void add_condition(const Expr& expr, size_t line);

private:
    Term compile(const Expr& expr);
    void add_aggregate(const Expr& expr);
};

/// Marks a condition that comes from max_elements, and from no line.
constexpr size_t no_line = SIZE_MAX;

// slots.cpp

/// Makes the slots of every argument, with the columns that rules single out.
void add_slots(Layout& layout, const std::vector<const Rule*>& rules);
/// The containers at which `place` has a variable, from the index `first` on.
std::vector<int> levels_of(const Layout& layout, const Expr& place, size_t first);

/// Whether the slot is a list of pairs of indices, which may be edges although no line says so.
bool may_be_graph(const Layout& layout, int id);

// bounds.cpp

/// Works out `domains`, `room` and `contradiction`.
void set_bounds(Layout& layout, std::optional<size_t> max_elements);

// cases.cpp

/// Whether the slot is the first item of a row, has few values, and decides what the rest may be.
bool tells_kinds_apart(const Slot& slot, Interval range);
/// What is known of a row once its first item is.
struct KindBounds {
    Domains domains;                   ///< Narrowed for the row and its columns.
    std::vector<const Term*> settled;  ///< The conditions that hold throughout those.
};
/// For rows that have `kind` at this slot. Nothing if no input has only such rows.
std::optional<KindBounds> bounds_of_kind(const Layout& layout, const Domains& domains, int slot,
                                         Real kind);
/// Where conditions depend on the first item of a row, narrows the rest of the row to what some
/// value of that item allows.
void bound_by_cases(const Layout& layout, Domains& domains);

// propagation.cpp

/// Narrows `domains` as far as the conditions go. False if no input fits; `line` then gets the
/// line in the way, where one is.
bool propagate(const Layout& layout, Domains& domains, size_t* line = nullptr);
/// Whether the condition holds for all values in `domains`.
bool surely_holds(const Layout& layout, Domains domains, const Condition& condition);
/// `range` cut down to values that the slot can have.
Interval snapped(const Slot& slot, Interval range);
/// The least interval that holds those of `slots`.
Interval hull(const Domains& domains, const std::vector<int>& slots);

}  // namespace judge::generation
