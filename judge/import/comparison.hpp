#pragma once

#include <optional>
#include <string_view>

#include "calling/function/hook_language.hpp"
#include "import/statement/statement.hpp"
#include "types/compare.hpp"
#include "types/signature.hpp"

namespace judge::importing {

/// How the statement says that answers are compared. Notes any choice other than Exact.
Comparison choose_comparison(const Statement& statement, const Signature& signature,
                             const HookLanguage& hooks, Strings& notes);

/// Whether an answer holds a `double`, so that a tolerance can apply.
bool returns_doubles(const Signature& signature);

/// Whether the sentence says how close to the true value an answer must be.
bool is_about_tolerance(std::string_view sentence);

/// The error that such a sentence allows, if it gives a number: "10^-5", "5e-4", "0.01%", "six
/// decimal places", "a millionth".
std::optional<double> tolerance_in(std::string_view sentence);

}  // namespace judge::importing
