#pragma once

#include "import/constraint_lines.hpp"
#include "import/correcting/corrections.hpp"
#include "import/starter/starter.hpp"

// Fits a correction to a statement, which may have changed since it was written.
namespace judge::importing {

/// Stands in `not_understood` where a correction could not be applied.
constexpr const char* outdated_correction =
    "The statement differs from the one that this problem's correction was written for.";

/// Whether the starter has the methods of `signature`, with as many parameters.
bool declares(const Starter& starter, const Signature& signature);

/// What a correction comes to for one statement.
struct Fit {
    /// What holds of it, with the statement's examples. Nothing if it was written for another text.
    std::optional<Correction> correction;
    /// Whether the statement asks for the same answer. If not, the comparison is the importer's.
    bool has_same_task = false;
    Strings notes;
    bool has_changed = false;        ///< Whether the statement differs at all.
    bool has_other_limits = false;   ///< Whether that changes the constraints.
    bool has_own_examples = false;   ///< Whether the examples are the correction's.
    std::vector<StatedLine> stated;  ///< What the importer alone makes of the statement.
};

/// Every input that the result allows is one that the statement allows, unless it has a line in
/// `not_understood`. Throws an Error if an example cannot be read.
Fit fit_correction(Correction correction, const Statement& statement);

/// Whether a changed statement may need a 64-bit integer where `signature` has none. A starter with
/// exact types shows it, and with any other a new limit is enough.
bool may_need_wider_types(const Starter& starter, const Signature& signature, const Fit& fit);

}  // namespace judge::importing
