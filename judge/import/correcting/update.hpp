#pragma once

#include <optional>

#include "import/correcting/corrections.hpp"

namespace judge::importing {

/// What brings a problem that was imported earlier up to date with its correction.
struct Update {
    std::string toml;  ///< The new text of problem.toml.
    Files files;       ///< The other files to write.
    Strings obsolete;  ///< The files to remove.
    /// The inputs of the correction's cases and examples, which are known to be valid.
    std::vector<Input> known_inputs;
    Strings notes;
};

/// Changes only what the importer or an earlier correction wrote, and keeps the rest as its
/// owner's. Nothing if the problem has no correction, or is up to date. Writes no file. Throws an
/// Error that names the cause if the problem cannot take its correction.
std::optional<Update> plan_update(const Problem& problem,
                                  const Corrections& corrections = Corrections::installed());

/// Whether plan_update has something to do for a problem that was never corrected.
bool awaits_correction(const Problem& problem);

/// Writes problem.toml last, so that an update that is cut short is planned again.
void write_update(const Update& update, const fs::path& folder);

}  // namespace judge::importing
