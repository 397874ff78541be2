#pragma once

#include <map>
#include <optional>
#include <vector>

#include "generate/hash_counter.hpp"
#include "generate/sample/arrangement.hpp"
#include "generate/sample/binary_tree.hpp"
#include "generate/sample/brush.hpp"
#include "generate/sample/distribution.hpp"
#include "generate/sample/item_solver.hpp"

namespace judge::generation {

/// The distribution, order and form of every container in a large input. In other inputs, each
/// container draws its own.
struct Style {
    Distribution distribution;
    Arrangement arrangement = Arrangement::AsDrawn;
    TreeForm form = TreeForm::Random;
    /// If set, it gives the values, and the distribution serves where it cannot be followed.
    const Sketch* sketch = nullptr;
    int64_t scale = 0;  ///< The main dimension at which the sketch is drawn.
};

/// Makes the values of one input, once its dimensions are fixed. What it makes is nearly always
/// valid, but must still be checked.
class Filler {
public:
    /// With a style, inner lengths are as great as they may be. With `constants`, items are mostly
    /// those or their neighbours.
    Filler(const Layout& layout, const Domains& domains, const std::vector<uint64_t>& reaches,
           const std::optional<Style>& style, std::span<const int64_t> constants, Prng& random);

    PartialInput partial;
    /// How many values were tested in searches that found none.
    size_t failed_tests = 0;

    /// Makes an argument of the entry.
    void make_argument(size_t id);
    /// The input of a design problem whose constructor's arguments are made.
    Input add_calls();
    /// One of the numbers made so far, if there are any.
    std::optional<int64_t> some_number();

private:
    /// The values that a distinct set has used, and for numbers, different ones to use next.
    struct Used {
        HashCounter counts;
        std::vector<int64_t> unused;
        bool is_drawn = false;
        int64_t lowest = INT64_MIN;  ///< Every step below it is used up.
    };
    /// The part of a rule's Proposal or of a sketch that falls to one value.
    struct Hint {
        std::span<const int64_t> numbers;        ///< The value itself, or its first items.
        const rules::Proposal* outer = nullptr;  ///< That of the list whose row it is.
        Brush brush;                             ///< It gives way to `numbers`.
    };

    // filler.cpp

    /// Nothing if it finds no value that is new to its distinct set and keeps its conditions.
    std::optional<Value> make(int id, Real room, Hint hint);
    std::optional<Value> pick_candidate(const Slot& slot, const Rule& rule);
    std::optional<int64_t> draw_step(int id, Steps steps, std::optional<int64_t> hint,
                                     bool as_length, const Brush& brush = {});
    const Sketch* sketch() const { return style_ ? style_->sketch : nullptr; }
    /// For an argument of the entry, or after the last of them, for the calls.
    Brush brush_of(size_t argument) const;
    /// Whether the slot's distinct set has no room for another `value`.
    bool is_used_up(const Slot& slot, const Value& value) const;
    /// Counts `value` in the slot's distinct set, if there is one. False if it has no room.
    bool use(const Slot& slot, const Value& value);
    /// The next of a row of different steps that are drawn all at once.
    std::optional<int64_t> next_unused(int id, const Steps& steps);
    /// For rows that have `number` at the slot `first`. Null if nothing is known of them.
    const KindBounds* kind_of(int first, Real number);
    /// The slot's domain, as the first item of the open row narrows it.
    Interval domain_in_row(int id);
    /// A step that `fits`: near `start` if there is one, and else anywhere.
    std::optional<int64_t> find_step(const Slot& slot, const Steps& steps, int64_t start,
                                     const std::function<bool(int64_t)>& fits);
    /// How many values at these levels are still to come, the current one included.
    Real still_to_come(const std::vector<int>& levels) const;
    const Distribution& distribution(const Slot& slot);

    // totals.cpp

    /// The part of `range` that leaves the totals within reach of their bounds. Sets `aims_`.
    Interval within_totals(int id, Interval range);
    /// What the next term of a total should be. `each` bounds every term.
    Interval aim_of(size_t index, Interval each);
    /// Whether the slot's terms with this step are as aimed, or if not `strictly`, at least do not
    /// take a count past its bound.
    bool suits_totals(const Slot& slot, const Steps& steps, int64_t step, bool strictly);
    void add_to_totals(const Slot& slot, const Steps& steps, int64_t step);
    std::optional<Interval> term_at(size_t index, const Steps& steps, int64_t step);
    void clear_totals();

    // containers.cpp

    /// Tries until a container keeps the slot's conditions and is new to its distinct set.
    std::optional<Value> make_container(int id, Real room, Hint hint);
    /// Whether the slot is a row whose first item decides what the rest may be.
    bool has_kinds(int id) const;
    /// In a large input, a row's kind is drawn ahead of it, which saves testing most conditions.
    /// Null if a total must steer the choice.
    const KindBounds* draw_kind(int id, const Brush& brush);
    std::optional<Value> draw_container(int id, Real room, Hint hint);
    std::optional<size_t> draw_length(int id, Real room, const Brush& brush);
    /// At times, an earlier string or a variation of one.
    std::optional<Value> repeat_string(int id, Real room);
    /// What `rule` makes, if that has a length that the slot allows.
    std::optional<Value> make_whole(int id, const Rule& rule, size_t length);
    /// For each run of the brush, one short text that `rule` makes, over and over. Nothing if the
    /// result breaks the rule.
    std::optional<Value> repeat_wholes(int id, const Rule& rule, size_t length, const Brush& brush);
    /// It may shorten the container, if the proposal has no use for more items.
    rules::Proposal propose(OpenContainer& container);
    void fill(OpenContainer& container, Real room, Hint hint);
    /// Puts the items in order, and makes them a value.
    Value finish(OpenContainer& container);

    // calls.cpp

    /// Makes the arguments of a call, with `left` calls to come, this one included. Nothing if it
    /// finds none.
    std::optional<Value> make_call(int method, size_t left, const Brush& brush);
    /// The same, if every history allows the call, which they then record.
    std::optional<Value> make_allowed_call(int method, size_t left, const Brush& brush);
    std::optional<Value> next_rising(int id, const Rule& rule, size_t left);

    const Layout& layout_;
    const Domains& domains_;
    const std::vector<uint64_t>& reaches_;
    const std::optional<Style>& style_;
    Prng& random_;
    ItemSolver solver_;

    std::vector<Steps> steps_;
    std::vector<Distribution> distributions_;
    /// Set while values must be new, and the distribution has too few.
    bool needs_variety_ = false;
    /// How many of the last items of a word or row leave the sketch, so that it can be a new one.
    size_t loose_items_ = 0;
    /// One value in so many repeats an earlier one; 0 for none.
    uint64_t repeat_rate_ = 0;
    /// Whether the items share a bounded sum about evenly.
    bool shares_sums_ = true;
    std::vector<Used> used_;
    std::vector<Real> totals_;
    std::vector<Interval> aims_;  ///< For the next term of each total.
    std::vector<std::unique_ptr<rules::CallHistory>> histories_;
    size_t calls_left_ = 0;
    Strings strings_;                           ///< Some of those made so far.
    std::map<int, std::vector<int64_t>> keys_;  ///< The integers that calls have had, by family.
    /// By the slot of a row's first item, and that item.
    std::map<std::pair<int, Real>, std::optional<KindBounds>> kinds_;
    std::map<const Rule*, int64_t> last_rising_;
    std::map<const Rule*, Value::List> candidates_;  ///< Shuffled.
};

}  // namespace judge::generation
