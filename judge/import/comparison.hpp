#pragma once

#include <string>

#include "calling/function/hook_language.hpp"
#include "import/statement/statement.hpp"
#include "types/compare.hpp"
#include "types/signature.hpp"

namespace judge::importing {

/// How the statement says that answers are compared. Notes any choice other than Exact.
Comparison choose_comparison(const Statement& statement, const Signature& signature,
                             const HookLanguage& hooks, Strings& notes);

}  // namespace judge::importing
