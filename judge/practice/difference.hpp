#pragma once

#include <string>

namespace judge {

/// The hunks of a unified diff from one text to another, without the two lines that name files.
/// Empty if their lines are the same. Throws an Error if the system's `diff` cannot be run.
std::string difference(const std::string& before, const std::string& after);

}  // namespace judge
