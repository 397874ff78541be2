#pragma once

#include <string>

#include "import/statement/statement.hpp"
#include "languages/hook_language.hpp"
#include "types/compare.hpp"
#include "types/signature.hpp"

namespace judge::importing {

/// How the statement says that answers are compared. Notes any choice other than Exact.
Comparison choose_comparison(const Statement& statement, const Signature& signature,
                             const HookLanguage& hooks, Strings& notes);

}  // namespace judge::importing
