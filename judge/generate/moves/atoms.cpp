// The moves that change values, and keep every length.

#include <array>
#include <bit>

#include "generate/moves/moves.hpp"
#include "generate/sample/distribution.hpp"

namespace judge::generation {
namespace {

using Gap = __int128_t;

Gap magnitude(Gap gap) {
    return gap < 0 ? -gap : gap;
}

/// How far an atom is from its origin.
Gap gap_of(const Edit& edit, const Place& atom) {
    const Steps& steps = edit.editor.steps(atom.id);
    return Gap{steps.step_of(atom.value)} - steps.origin;
}

int64_t near_miss(Prng& random) {
    return random.one_in(3) ? random.between(-1, 1) : 0;
}

/// The steps to try in place of `from`, those nearest to the origin first.
std::vector<int64_t> simpler_steps(const Steps& steps, int64_t from, bool thorough) {
    std::vector<int64_t> tried;
    const auto add = [&](Gap step) {
        if (step == steps.clamp(step)) add_once(tried, static_cast<int64_t>(step));
    };
    const Gap distance = magnitude(Gap{from} - steps.origin);
    const int sign = from < steps.origin ? -1 : 1;
    // A double is first rounded, and then moves in units of its last decimal.
    int64_t unit = steps.slot->is_real() ? steps_in_one : 1;
    for (Gap near = 0; near <= (thorough ? 4 : 1) && near * unit <= distance; ++near) {
        add(steps.origin + near * unit);
        add(steps.origin - near * unit);
    }
    for (; from % unit != 0; unit /= 10) {
        add(Gap{from / unit} * unit);
        add((Gap{from / unit} + sign) * unit);
    }
    add(steps.origin + distance);
    // Jumps by powers of two are a binary search for a threshold, and keep parity.
    for (int bit = 63; bit >= 0; --bit) {
        if (const Gap jump = (Gap{1} << bit) * unit; jump < distance) add(from - sign * jump);
    }
    // Ten neighbouring steps include every remainder by a small divisor.
    for (int extra = 0; thorough && extra < 10 && extra < distance / unit / 2; ++extra) {
        add(from - sign * (distance / unit / 2 + extra) * unit);
        add(from - Gap{sign} * (extra + 3) * unit);
    }
    return tried;
}

/// A step for a mutation to put in place of `from`. It may lie outside the range.
Gap drawn_step(Edit& edit, const Steps& steps, int64_t from) {
    Prng& random = *edit.random;
    if (steps.count() <= 4) return random.between(steps.low, steps.high);
    const int64_t miss = near_miss(random);
    const auto near = [&](Real wanted) { return Gap{steps.step_near(wanted)} + miss; };
    const int sign = edit.tries() ? 1 : -1;
    const Real number = steps.number(from);
    const uint64_t way = random.below(12);
    if (way < 2) return Gap{from} + sign * random.between(1, 3);
    if (way < 4) return near(edit.some_number());
    if (way < 6) return near(edit.lead_number());
    if (way < 8) {
        const Real start = way == 7 && edit.tries() ? number : edit.some_number();
        return near(start + sign * (way == 7 ? edit.lead_number() : edit.some_number()));
    }
    if (way == 8) return near(edit.pick(std::array{number / 2, number * 2, -number}));
    if (way == 9) return Gap{steps.origin} + random.between(-3, 6);
    // A lone number is often an amount of work, so it seldom leaps.
    const bool stays_near = steps.slot->is_global && steps.low >= 0 && !random.one_in(8);
    const auto reach = static_cast<uint64_t>(std::min<Real>(4 * std::abs(number) + 32, 1e18L));
    return draw_single(random, stays_near ? steps.within(reach) : steps);
}

Value new_value(Edit& edit, const Place& atom) {
    const Steps& steps = edit.editor.steps(atom.id);
    const int64_t from = steps.step_of(atom.value);
    if (edit.only_shrinks())
        return steps.value(edit.pick(simpler_steps(steps, from, edit.places().atom_count <= 16)));
    return steps.value(steps.clamp(drawn_step(edit, steps, steps.clamp(from))));
}

Made set_atom(Edit& edit) {
    const std::optional<Place> atom = edit.atom();
    return atom ? edit.with(*atom, new_value(edit, *atom)) : std::nullopt;
}

/// Gives the atoms that are `from` the number `to`: all of them, or only one.
Made replace_atoms(Edit& edit, Real from, Real to, bool all) {
    const auto matches = [&](const Visit& atom) {
        return atom.slot.words.empty() && rules::number_in(atom.value) == from &&
               atom.steps.number(atom.steps.clamp(atom.steps.step_near(to))) == to;
    };
    size_t count = 0;
    size_t chosen = 0;
    edit.editor.each_atom(edit.input, [&](const Visit& atom) {
        if (matches(atom) && edit.random->one_in(++count)) chosen = atom.number;
    });
    if (count == 0) return std::nullopt;
    return edit.editor.change_atoms(edit.input, [&](const Visit& atom) -> std::optional<Value> {
        if (!matches(atom) || (!all && atom.number != chosen)) return std::nullopt;
        return atom.steps.value(atom.steps.step_near(to));
    });
}

/// As set_atom, for all that equal the atom. A mutation favours the numbers of the code.
Made set_equal_atoms(Edit& edit) {
    const std::optional<Place> atom = edit.atom();
    if (!atom) return std::nullopt;
    if (edit.only_shrinks()) {
        const Place& first = *std::ranges::find(edit.places().atoms, atom->value, &Place::value);
        if (first.path != atom->path) return std::nullopt;
        edit.kept = atom->id;
    } else if (atom->slot.words.empty()) {
        const Real lead = edit.lead_number();
        const Real to = lead + near_miss(*edit.random);
        if (Made made = replace_atoms(edit, rules::number_in(atom->value), to, true)) return made;
    }
    const std::optional value = new_value(edit, *atom);
    return edit.editor.change_atoms(edit.input, [&](const Visit& other) {
        const bool is_equal = other.value == atom->value && other.slot.type == atom->slot.type;
        return is_equal ? value : std::nullopt;
    });
}

/// Tries to make a comparison come out equal: an operand that is in the input becomes the other,
/// or else some number moves by their difference, as the operand may be a sum.
Made follow_operands(Edit& edit) {
    if (edit.leads.operands.empty()) return std::nullopt;
    std::pair<Real, Real> operands = edit.pick(edit.leads.operands);
    auto& [from, to] = operands;
    if (edit.tries()) std::swap(from, to);
    const bool all = edit.random->one_in(3);
    const int64_t miss = near_miss(*edit.random);
    if (Made made = replace_atoms(edit, from, to + miss, all)) return made;
    if (Made made = replace_atoms(edit, to, from + miss, all)) return made;
    const Real number = edit.some_number();
    return replace_atoms(edit, number, number + (to - from) + miss, false);
}

/// Puts each atom as far from its origin as `new_gap` says, within its range.
Input with_gaps(const Edit& edit, const std::function<Gap(const Visit&, Gap)>& new_gap) {
    return edit.editor.change_atoms(edit.input, [&](const Visit& atom) -> std::optional<Value> {
        const Gap gap = Gap{atom.step()} - atom.steps.origin;
        const Gap wanted = new_gap(atom, gap);
        // A double that is less than a step from its origin has no gap, but is still moved there.
        if (wanted == gap && (gap != 0 || !atom.slot.is_real())) return std::nullopt;
        return atom.steps.value(atom.steps.clamp(atom.steps.origin + wanted));
    });
}

Made rank_atoms(Edit& edit) {
    const size_t choice = edit.choose(edit.editor.layout.roots.size() + 1);
    return with_ranked_atoms(edit.editor, edit.input, static_cast<int>(choice) - 1);
}

Made scale_atoms(Edit& edit) {
    const int divisor = edit.pick(std::array{1024, 10, 2, -1});
    return with_gaps(edit, [&](const Visit&, Gap gap) { return gap / divisor; });
}

/// Moves all numbers, or all items, by one power of two, which keeps their differences.
Made shift_atoms(Edit& edit) {
    const Places& places = edit.places();
    if (places.atom_count < 2 || places.atom_count > many_entries) return std::nullopt;
    Gap widest = 0;
    for (const Place& atom : places.atoms) widest = std::max(widest, magnitude(gap_of(edit, atom)));
    const Gap jump = Gap{1} << (63 - edit.choose(64));
    if (jump > widest) return std::nullopt;
    if (edit.tries()) {
        const Gap shift = edit.tries() ? -jump : jump;
        const bool moves_scalars = edit.tries();
        return with_gaps(edit, [&](const Visit& atom, Gap gap) {
            return moves_scalars || !atom.slot.is_global ? gap + shift : gap;
        });
    }
    // Large values that must stay close together go down, while small ones stay.
    return with_gaps(edit, [&](const Visit&, Gap gap) {
        return magnitude(gap) < std::max(jump, widest / 2) ? gap : gap + (gap < 0 ? jump : -jump);
    });
}

/// Sets all atoms to their origins, and then a half of them, a quarter and so on.
Made reset_piece(Edit& edit) {
    if (edit.places().atoms.empty()) return std::nullopt;
    const size_t count = edit.places().atom_count;
    const size_t width = count >> edit.choose(std::bit_width(count));
    const size_t first = edit.piece(count, width);
    return with_gaps(
        edit, [&](const Visit& atom, Gap gap) { return atom.number - first < width ? 0 : gap; });
}

/// For a few scalars alone: tries the simplest values of each, with those of all the others.
Made set_simplest_scalars(Edit& edit) {
    constexpr std::array<size_t, 5> values_each{0, 128, 21, 7, 4};
    const InputEditor& editor = edit.editor;
    if (!editor.layout.is_all_scalars() || edit.input.size() >= values_each.size())
        return std::nullopt;
    Input made;
    for (const int slot : editor.layout.roots) {
        const Steps& steps = editor.steps(slot);
        const Gap unit = steps.slot->is_real() ? steps_in_one : 1;
        std::vector<int64_t> simplest;
        for (int gap = 0; gap < 128 && simplest.size() < values_each[edit.input.size()]; ++gap) {
            for (const Gap step : {steps.origin + gap * unit, steps.origin - (gap + 1) * unit}) {
                if (step == steps.clamp(step)) simplest.push_back(steps.clamp(step));
            }
        }
        if (simplest.empty()) return std::nullopt;
        made.push_back(steps.value(edit.pick(simplest)));
    }
    return editor.complexity_of(made) < editor.complexity_of(edit.input) ? Made(made) : Made();
}

/// For few atoms: brings two of them nearer to their origins by the same amount.
Made lower_pair(Edit& edit) {
    const std::vector<Place>& atoms = edit.places().atoms;
    if (atoms.size() < 2 || atoms.size() > 10 || edit.places().atom_count > many_entries)
        return std::nullopt;
    const size_t at = edit.choose(atoms.size() - 1);
    const Place& first = atoms[at];
    const Place& second = atoms[at + 1 + edit.choose(atoms.size() - at - 1)];
    const auto most = static_cast<uint64_t>(
        std::min(magnitude(gap_of(edit, first)), magnitude(gap_of(edit, second))));
    const size_t halvings = edit.choose(std::bit_width(most) + 1);
    const Gap jump = halvings == 0 ? most : std::bit_floor(most) >> (halvings - 1);
    Edit both{edit.editor, edit.input};
    for (const Place* atom : {&first, &second}) {
        const Steps& steps = edit.editor.steps(atom->id);
        const Gap gap = gap_of(edit, *atom);
        const int64_t step = steps.clamp(steps.origin + gap + (gap < 0 ? jump : -jump));
        both.input = *both.with(*atom, steps.value(step));
    }
    return std::move(both.input);
}

}  // namespace

const std::initializer_list<Move> atom_moves{
    {rank_atoms, 1, Move::Joint},
    {scale_atoms, 1, Move::Joint},
    {shift_atoms, 0, Move::Joint},
    {reset_piece, 0, Move::Joint},
    {set_equal_atoms, 8, Move::Single},
    {set_atom, 72, Move::Single},
    {set_simplest_scalars, 0, Move::Single},
    {lower_pair, 0, Move::Single},
    {follow_operands, 40},
};

Input with_ranked_atoms(const InputEditor& editor, const Input& input, int argument) {
    const auto includes = [&](const Slot& slot) {
        return slot.words.empty() && !slot.is_real() &&
               (argument < 0 || slot.argument == static_cast<size_t>(argument));
    };
    // Characters and integers are ranked separately.
    std::array<std::vector<Value>, 2> values;
    editor.each_atom(input, [&](const Visit& atom) {
        if (includes(atom.slot)) values[atom.value.is_string()].push_back(atom.value);
    });
    for (auto& kind : values) kind = rules::sorted_set(std::move(kind));
    return editor.change_atoms(input, [&](const Visit& atom) -> std::optional<Value> {
        const Slot& slot = atom.slot;
        if (!includes(slot)) return std::nullopt;
        const auto& kind = values[atom.value.is_string()];
        const auto rank_of = [&](const Value& wanted) {
            return std::lower_bound(kind.begin(), kind.end(), wanted) - kind.begin();
        };
        // A second column counts from the origin of the first, so the two keep their order.
        const Steps& first =
            slot.column == 1 ? editor.steps(editor.layout.slots[slot.parent].child(0)) : atom.steps;
        const bool is_comparable =
            !first.empty() && slot.choices.empty() && first.slot->choices.empty();
        const Steps& steps = is_comparable ? first : atom.steps;
        const Gap rank = rank_of(atom.value) - rank_of(steps.value(steps.origin));
        return atom.steps.value(atom.steps.clamp(steps.origin + rank));
    });
}

}  // namespace judge::generation
