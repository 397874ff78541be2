// The moves: one set of changes to an input, which both mutation and shrinking use.
//
// A move is a function that asks an Edit for each choice that it needs: which list, which stretch,
// which value. A mutation answers at random. Shrinking runs the move once for each series of
// answers, in order. These invariants hold:
//
// - A move depends only on the input and on its choices, so a seed repeats a search, and a node of
//   the shrink tree always has the same children.
// - A move keeps the type of every value, but need not keep the constraints. `valid_form` repairs
//   or refuses what it makes, so every mutant and every shrunk input is valid.
// - A move need not simplify. Shrinking takes only a result of lower Complexity, so it ends.
// - A move with a Stage makes no use of Edit::random or of the leads while `only_shrinks`.
//
// All inputs here are in their plain form.

#pragma once

#include "generate/moves/edit.hpp"

namespace judge::generation {

/// What a move makes, or nothing if its choices lead nowhere.
using Made = std::optional<Input>;

struct Move {
    /// When shrinking tries a move. The coarse ones come first, and Fine ones only on small inputs.
    enum Stage { Halving, Joint, Fine, Single, Never };

    Made (*make)(Edit& edit);
    /// How often a mutation tries it, beside the others.
    size_t weight = 0;
    Stage stage = Never;
};

/// Each is listed at the end of the file of its name.
extern const std::initializer_list<Move> removal_moves, list_moves, tree_moves, atom_moves,
    graph_moves, text_moves;

/// The moves that have a Stage, in that order.
const std::vector<Move>& shrinking_moves();

/// What a move has `made`, if that is valid or can be repaired.
Made valid_form(const Edit& edit, Input made, bool with_tentative);

/// Coordinate compression: puts the atoms of an argument, or of all if it is -1, on consecutive
/// steps in their old order.
Input with_ranked_atoms(const InputEditor& editor, const Input& input, int argument);

/// `items`, of which there is at least one, made `length` long. `steps` are those of an item.
Value::List lengthened(const Value::List& items, size_t length, Lengthening growth,
                       const Steps* steps = nullptr);

/// See Generator::mutated, grown and growth_ways. The layout is the one for sampling.
Made mutated_input(const InputEditor& editor, const Input& input, const Leads& leads, Prng& random);
Made grown_input(const InputEditor& editor, const Input& input, double factor, size_t way);
size_t growth_ways(const Layout& layout);

}  // namespace judge::generation
