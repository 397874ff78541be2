#pragma once

#include "cli/command.hpp"

namespace judge::cli {

/// Makes the problem of a command that names none, in `workspace`, which is empty: from the
/// session's statement and references, or else with nothing at all. Returns its slug.
std::string make_one_off_problem(Session& session, const fs::path& workspace);

/// A report that names that problem's files without their folders, which will be gone.
std::string without_folders(std::string text, const fs::path& workspace);

}  // namespace judge::cli
