#pragma once

#include <map>
#include <optional>
#include <vector>

#include "generate/counter.hpp"
#include "generate/draft.hpp"
#include "generate/figures.hpp"
#include "generate/palette.hpp"

namespace judge::making {

/// The look of a large input. Small ones draw theirs afresh for each list.
struct Style {
    Palette palette;
    Arrangement arrangement = Arrangement::AsDrawn;
    Outline outline = Outline::Random;
};

/// Makes the values of one input, once its dimensions are fixed. What it makes is nearly always
/// valid, but must still be checked.
class Filler {
public:
    /// With a style, inner lengths are as great as they may be.
    Filler(const Layout& layout, const Domains& domains, const std::vector<uint64_t>& reaches,
           const std::optional<Style>& style, Prng& random);

    Draft draft;
    /// How many values were tested in searches that found none.
    size_t tests_in_vain = 0;

    /// Makes an argument of the entry.
    void make_argument(size_t id);
    /// Makes the arguments of a call, with `left` calls to come, this one included. Nothing if it
    /// finds none.
    std::optional<Value> make_call(int method, size_t left);
    /// One of the numbers made so far, if there are any.
    std::optional<int64_t> some_number();

private:
    /// The values that a group has used, and for numbers, different ones to use next.
    struct Used {
        Counter counts;
        std::vector<int64_t> deck;
        bool is_dealt = false;
    };
    /// What to do with the first two columns of the rows of a list.
    struct Wiring {
        Edges edges;  ///< The first rows are these.
        bool is_acyclic = false;
        uint64_t salt = 0;  ///< Ranks the nodes of an acyclic graph; 0 ranks them by number.
    };

    // filler.cpp

    /// Nothing if it finds no value that is new to its group and keeps its ties.
    std::optional<Value> make(int id, Real room, std::optional<int64_t> hint = std::nullopt);
    std::optional<int64_t> draw_step(int id, Steps steps, std::optional<int64_t> hint,
                                     bool as_length);
    /// Whether the slot's group has no room for another `value`.
    bool is_used_up(const Slot& slot, const Value& value) const;
    /// Counts `value` in the slot's group, if there is one. False if it has no room.
    bool use(const Slot& slot, const Value& value);
    std::optional<int64_t> next_card(int id, const Steps& steps);
    Interval within_tallies(int id, Interval range);
    bool overdraws(const Slot& slot, Real number) const;
    void count_in_tallies(const Slot& slot, Real number);
    /// How many values at these levels are still to come, the current one included.
    Real still_to_come(const std::vector<int>& levels) const;
    std::optional<Value> next_in_series(int id, size_t left);
    const Value::List& source_of(const rules::Member& member);
    const Palette& palette(const Slot& slot);

    // containers.cpp

    std::optional<Value> make_container(int id, Real room, const Wiring* wiring);
    std::optional<Value> make_new_container(int id, Real room, const Wiring* wiring);
    std::optional<size_t> draw_length(int id, Real room);
    std::optional<Value> echo_string(int id, Real room);
    Wiring plan_wiring(const Slot& slot, size_t length);
    void fill(Level& level, Real room, const Wiring* outer);
    Value finish(Level& level, const Wiring* outer);

    const Layout& layout_;
    const Domains& domains_;
    const std::vector<uint64_t>& reaches_;
    const std::optional<Style>& style_;
    Prng& random_;
    TieSolver ties_;

    std::vector<Steps> steps_;
    std::vector<Palette> palettes_;
    /// Set while values must be new, and the palette has too few.
    bool spreading_ = false;
    /// One value in so many repeats an earlier one; 0 for none.
    uint64_t echo_rate_ = 0;
    bool spreads_sums_ = true;
    std::vector<Used> used_;
    std::vector<Real> totals_;
    size_t calls_left_ = 0;
    Strings strings_;                           ///< Some of those made so far.
    std::map<int, std::vector<int64_t>> keys_;  ///< The integers that calls have had, by family.
    std::map<const rules::CallSeries*, int64_t> last_in_series_;
    std::map<const rules::Member*, Value::List> sources_;
};

}  // namespace judge::making
