#pragma once

#include "import/contest/formulas.hpp"

// Each function restates one family of a statement's claims as constraint lines. It gives nothing
// for a claim of another family, and throws NotUnderstood for one that it cannot finish.
namespace judge::contest {

using Restated = std::optional<Strings>;

/// Lengths, alphabets, the characters at given places, and choices among words.
Restated restate_text(const std::string& claim, const Formulas& formulas);
/// How often a value, a letter or a kind of query occurs.
Restated restate_count(const std::string& claim, const Formulas& formulas);
/// Distinct values and tuples, permutations, orders, subsequences and sums.
Restated restate_list(const std::string& claim, const Formulas& formulas);
/// Trees, and simple or connected graphs, whose edges are the rows called `edge_row`.
Restated restate_graph(const std::string& claim, const Formulas& formulas);

constexpr const char* edge_row = "edge";

/// The lines for a claim of any family. None if it promises nothing that the layout does not.
Strings restate(const std::string& claim, const Formulas& formulas);

/// Matches "A_i", "S and T" or "A_1, ..., A_N", as one group.
const std::string& subjects_pattern();

}  // namespace judge::contest
