#pragma once

#include "worker/worker.hpp"

namespace judge {

/// How one confined process ended.
struct SingleRun {
    std::optional<Process::Exit> exit;  ///< Nothing if it was stopped.
    std::optional<Fault> broken_limit;
    Duration cpu{};
    size_t memory_bytes = 0;
    std::string output;
    std::string errors;  ///< The start and the end of its standard error.
};

/// Runs the program's command in `folder`, with `input` as its standard input.
SingleRun run_once(const Program& program, const fs::path& folder, std::string_view input,
                   const Limits& limits, const StopCheck& stop = {});

}  // namespace judge
