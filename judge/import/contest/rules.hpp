#pragma once

#include "import/contest/format.hpp"
#include "problem/problem.hpp"

namespace judge::contest {

/// Gives the problem its signature, and each claim as constraints or as not understood. Every
/// sample keeps every constraint. Promises that only the `task` makes are added.
void set_rules(Problem& problem, InputLayout layout, const Strings& claims,
               const Sections& sections);

/// How the statement says that answers are compared. Adds a note unless that is word by word.
Comparison comparison_of(const Sections& sections, Strings& notes);

}  // namespace judge::contest
