#include "cli/command.hpp"

namespace judge::cli {

void add_bench(CLI::App& /*app*/, Session& /*session*/) {}

}  // namespace judge::cli
