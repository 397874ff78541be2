#pragma once

#include <sys/types.h>

#include <vector>

#include "sandbox/command.hpp"

namespace judge {

/// Starts `command` in `folder`, confined before its first instruction. `descriptors` become its
/// 1, 2, 3 and so on; its standard input is empty. `tool_limits` apply if it is a tool.
/// It is killed when the calling thread ends. Throws an Error if it cannot be started.
pid_t launch(const Command& command, const fs::path& folder, const std::vector<int>& descriptors,
             const ToolLimits& tool_limits);

/// What this kernel cannot enforce, a sentence each. Empty if confinement is complete.
Strings confinement_gaps();

}  // namespace judge
