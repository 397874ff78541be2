#pragma once

#include "import/import.hpp"

namespace judge::contest {

/// Adds the problem of a message from Competitive Companion, with its samples and limits. Throws an
/// Error that names the cause.
ImportResult import_companion_message(const std::string& message, const fs::path& workspace);

}  // namespace judge::contest
