#pragma once

#include "import/constraint_lines.hpp"
#include "import/correcting/corrections.hpp"
#include "import/starter/starter.hpp"

// Fits a correction to a statement, which may have changed since it was written.
namespace judge::importing {

/// Whether the starter has the methods of `signature`, with as many parameters.
bool declares(const Starter& starter, const Signature& signature);

/// What a correction comes to for one statement.
struct Fit {
    /// What holds of it, with the statement's examples. Nothing if it was written for another text.
    std::optional<Correction> correction;
    /// Whether the statement asks for the same answer. If not, the comparison is the importer's.
    bool has_same_task = false;
    Strings notes;
    Strings unenforced;  ///< The lines that the importer alone could not enforce.
};

/// Every input that the result allows is one that the statement allows, unless it has a line in
/// `not_understood`. Throws an Error if an example cannot be read.
Fit fit_correction(Correction correction, const Statement& statement);

}  // namespace judge::importing
