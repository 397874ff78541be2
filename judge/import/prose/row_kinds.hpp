#pragma once

#include <string>

#include "import/statement/statement.hpp"
#include "types/signature.hpp"

namespace judge::importing {

/// `queries[i] = [1, l, r] or [2, x]`, gathered from wherever the statement shows a kind of row.
/// Empty if it shows fewer than two, or if it is unclear which argument has them.
std::string row_kinds_line(const Statement& statement, const Signature& signature);

}  // namespace judge::importing
