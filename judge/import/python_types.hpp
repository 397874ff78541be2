#pragma once

#include <vector>

#include "import/statement/statement.hpp"
#include "problem/cases.hpp"

namespace judge::importing {

/// Python has one integer type and no char. Turns each Long of a Python starter's signature into
/// Int, and each String into Char, where the examples and the statement show that to be enough.
void narrow_python_types(Signature& signature, const Statement& statement,
                         const std::vector<Case>& examples, Strings& notes);

}  // namespace judge::importing
