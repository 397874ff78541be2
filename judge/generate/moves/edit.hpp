#pragma once

#include "generate/moves/leads.hpp"
#include "generate/solve/input_editor.hpp"
#include "support/prng.hpp"

namespace judge::generation {

/// Inputs with more entries than this get a sample of the choices, to keep shrinking from taking
/// quadratic time.
constexpr size_t many_entries = 400;

/// The calls of a design problem's input but for the constructor's, each as its name and arguments.
Value::List calls_of(const Input& input);
/// `input` with these calls.
Input with_calls(const Input& input, const Value::List& calls);

/// A value inside an input. The calls of a design problem count as one more list.
struct Place {
    int id;
    const Slot& slot;
    Value value;
    std::vector<size_t> path;  ///< The indices that lead to it from the input.
    bool leads_family = true;  ///< No container before it has its slot's family.

    bool is_calls() const { return path.empty(); }
    size_t length() const { return rules::length_in(value, slot.type); }
};

/// What shrinking chooses among.
struct Places {
    /// Those that could be shorter or reshaped: all of a small input's, the first of a large one's.
    std::vector<Place> containers;
    /// Those that are off their origins: the first many_entries, and the scalars.
    std::vector<Place> atoms;
    size_t atom_count = 0;  ///< Of all atoms.
    size_t longest = 0;     ///< The greatest length of those containers.
    bool is_large = false;
};

/// An input that a move is about to change, and the source of the move's choices.
struct Edit {
    const InputEditor& editor;
    Input input;
    /// Draws the choices of a mutation. Without it, they follow `path`.
    Prng* random = nullptr;
    Leads leads;
    /// False once a mutation has made its first move, since only its result is repaired.
    bool is_valid = true;

    /// The slot whose quantity was changed on purpose, or -1. The others are refitted to it.
    int kept = -1;
    /// The argument whose values are ranked if the result is not valid otherwise, or -1.
    int rankable = -1;

    std::vector<size_t> path;    ///< The answer to each choice. Any further ones are 0.
    std::vector<size_t> counts;  ///< How many answers each choice so far has had.
    std::optional<Places> known_places;

    bool only_shrinks() const { return random == nullptr; }
    const Places& places();

    /// A number below `count`, which is not 0.
    size_t choose(size_t count);
    /// A choice between yes and no. Shrinking tries yes first.
    bool tries() { return choose(2) == 0; }
    template <class Items>
    auto pick(const Items& items) {
        return items[choose(items.size())];
    }
    /// Makes `path` the next after the choices just made. False if those were the last.
    bool advance();

    /// Each gives nothing if the choices lead to no such place.
    std::optional<Place> container();
    std::optional<Place> atom();
    /// A stretch among `count` entries, as its start and end. Short ones are the likeliest.
    std::pair<size_t, size_t> stretch(size_t count);
    /// The start of one of the pieces of `width` into which `count` entries are cut.
    size_t piece(size_t count, size_t width);

    /// The input with `value` at `place`. Nothing if a mutation would give it a forbidden length.
    std::optional<Input> with(const Place& place, const Value& value);

    // What only a mutation draws on.

    /// A container that may lend its parts to the one at `place`.
    Value donor_for(const Place& place);
    /// One of the input's numbers or characters.
    Real some_number();
    /// A number that the code spells or has compared, or else one of the input's.
    Real lead_number();
};

}  // namespace judge::generation
