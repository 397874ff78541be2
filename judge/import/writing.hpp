#pragma once

#include <string>
#include <vector>

#include "import/draft.hpp"

namespace judge::importing {

/// What belongs in the problem's folder of `cases/`.
Files problem_files(const Draft& draft);

/// Throws an Error if the problem's folder holds anything, such as cases of a built-in problem.
void require_no_case_folder(const fs::path& workspace, const std::string& slug);

/// Writes a problem and its solutions, and returns their paths. A solution that is there already
/// is left, with a note. After an Error or Ctrl-C, either all is written or nothing.
std::vector<fs::path> write_problem(const fs::path& workspace, const std::string& slug,
                                    const Files& problem, Files solutions, Strings& notes);

/// Removes the hidden files of imports that were killed outright, unless an import is writing now.
void remove_unfinished(const fs::path& workspace);

}  // namespace judge::importing
