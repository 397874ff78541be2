#pragma once

#include <string>
#include <vector>

#include "import/statement/statement.hpp"
#include "types/signature.hpp"

namespace judge::importing {

/// Adds to `lines` what `line` comes to if a name in it is a slip for a parameter's.
void add_mended_names(const std::string& line, const Statement& statement,
                      const std::vector<Parameter>& parameters, Strings& lines);

}  // namespace judge::importing
