#include "cli/command.hpp"

namespace judge::cli {

void add_debug(CLI::App& /*app*/, Session& /*session*/) {}

}  // namespace judge::cli
