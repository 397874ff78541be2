#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/strings.hpp"

namespace judge {

/// A program to start confined. It may read the system's library folders, facts about its own
/// process and `readable`; it may write only in the folder that it starts in.
struct Command {
    Strings arguments;    ///< The first is the program's absolute path.
    Strings environment;  ///< "NAME=value". Nothing is inherited; HOME and TMPDIR are its folder.
    std::vector<fs::path> readable;
    /// The system calls that it needs beyond those that every program may make.
    Strings system_calls;
    /// A tool, such as a compiler, may start processes and read the system's programs and headers.
    bool is_tool = false;
    /// Turns address randomisation off where the system allows it, for AddressSanitizer's sake.
    bool fixed_addresses = false;
    size_t stack_bytes = size_t{8} << 20;
    fs::path input = "/dev/null";  ///< Its standard input.
};

struct ToolLimits {
    std::chrono::seconds cpu{30};
    size_t memory_bytes = size_t{2} << 30;
    size_t output_bytes = size_t{1} << 20;
};

struct ToolResult {
    enum Ending { Succeeded, Failed, OutOfTime, OutOfMemory, TooMuchOutput };

    Ending ending = Succeeded;
    std::string output;  ///< Standard output and standard error.
};

/// Runs a tool to its end in `folder`. Throws an Error if it cannot start, or DiskFull.
ToolResult run_tool(Command command, const fs::path& folder, const ToolLimits& limits = {});

/// The folder in which a process finds its own descriptors, as files named by their numbers.
fs::path own_descriptors_folder();

/// The hard limit that caps every command's `stack_bytes`.
size_t largest_stack_bytes();

/// Where `name` is on PATH; a name with a slash is only checked.
std::optional<fs::path> find_program(const std::string& name);

}  // namespace judge
