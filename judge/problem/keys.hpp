#pragma once

#include "problem/problem.hpp"
#include "problem/table.hpp"

namespace judge {

/// The problem that a table's keys describe. It ignores the keys that problem.toml does not have.
Problem problem_from(const ProblemTable& table, const fs::path& folder, Reading reading);

}  // namespace judge
