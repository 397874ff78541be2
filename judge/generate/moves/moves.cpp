#include "generate/moves/moves.hpp"

#include <array>

namespace judge::generation {
namespace {

/// Each move, as many times as `copies` says, in the order of their stages.
std::vector<Move> listed_moves(size_t (*copies)(const Move&)) {
    std::vector<Move> moves;
    for (int stage = 0; stage <= Move::Never; ++stage) {
        for (const auto group :
             {tree_moves, removal_moves, list_moves, atom_moves, graph_moves, text_moves}) {
            for (const Move& move : group)
                moves.insert(moves.end(), move.stage == stage ? copies(move) : 0, move);
        }
    }
    return moves;
}

}  // namespace

const std::vector<Move>& shrinking_moves() {
    static const auto moves =
        listed_moves([](const Move& move) -> size_t { return move.stage == Move::Never ? 0 : 1; });
    return moves;
}

Made valid_form(const Edit& edit, Input made, bool with_tentative) {
    const InputEditor& editor = edit.editor;
    if (rules::broken_rule(editor.layout.model, made, with_tentative) == nullptr) return made;
    Made repaired = editor.made_valid(made, edit.kept, with_tentative);
    if (repaired || edit.rankable < 0 || !edit.only_shrinks()) return repaired;
    return editor.made_valid(with_ranked_atoms(editor, made, edit.rankable), edit.kept,
                             with_tentative);
}

Made mutated_input(const InputEditor& editor, const Input& input, const Leads& leads,
                   Prng& random) {
    static const auto moves = listed_moves([](const Move& move) { return move.weight; });
    constexpr std::array move_counts{1, 1, 1, 1, 2, 2, 3, 5};
    // Many a move does not apply, as one for trees does not to a string.
    constexpr int most_tries = 40;
    if (!editor.layout.contradiction.empty() || input.empty()) return std::nullopt;
    Edit edit{editor, input, &random, leads};
    for (int left = random.pick(move_counts), tries = 0; left > 0 && tries < most_tries; ++tries) {
        Made made = random.pick(moves).make(edit);
        if (!made) continue;
        edit.input = std::move(*made);
        edit.is_valid = false;
        --left;
    }
    Made result = valid_form(edit, std::move(edit.input), true);
    if (result == input) result.reset();
    return result;
}

}  // namespace judge::generation
