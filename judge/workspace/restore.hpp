#pragma once

#include "practice/progress_file.hpp"

namespace judge {

/// Writes a past submission's code as a new variant, and returns its file. Never overwrites. An
/// empty `name` stands for "submission_ID", with a further number if that is taken.
fs::path restore_submission(const Catalogue& catalogue, const Problem& problem,
                            const Submission& entry, std::string name);

}  // namespace judge
