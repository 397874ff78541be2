#include "cli/command.hpp"

namespace judge::cli {

void add_complete(CLI::App& /*app*/, Session& /*session*/) {}

}  // namespace judge::cli
