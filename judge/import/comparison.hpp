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

/// A checker with the problem's typed arguments and the check still to be written.
std::string checker_skeleton(const Signature& signature, const HookLanguage& hooks);

}  // namespace judge::importing
