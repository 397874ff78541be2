#pragma once

#include <vector>

#include "import/statement/statement.hpp"
#include "problem/cases.hpp"
#include "problem/problem.hpp"

namespace judge::importing {

/// Stands in `not_understood` for a statement without constraints.
constexpr const char* no_constraints =
    "The statement lists no constraints, so the limits of the input are unknown.";

/// A line of a statement's constraints, or a fact or promise of its prose.
struct StatedLine {
    std::string written;  ///< As the statement has it.
    std::string shown;    ///< For `not_understood`.
    Strings enforced;     ///< What it comes to in the notation. Empty if it cannot be enforced.
    bool is_definition = false;  ///< It only gives a name or a size, so it may be left out.
    Strings notes;               ///< On a restored exponent, or a line that the prose gave.
};

/// What is enforced is read in full, and the examples satisfy it.
std::vector<StatedLine> read_stated_lines(const Statement& statement, const Signature& signature,
                                          const std::vector<Case>& examples);

/// Those that limit the input and cannot be enforced, as they are written.
Strings unenforced_lines(const std::vector<StatedLine>& stated);

/// Sorts the lines into the problem's `constraint_lines` and `not_understood`.
void set_constraints(Problem& problem, const Statement& statement,
                     const std::vector<StatedLine>& stated, Strings& notes);

}  // namespace judge::importing
