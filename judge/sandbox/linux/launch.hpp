#pragma once

#include <linux/filter.h>
#include <sys/types.h>
#include <vector>
#include "sandbox/command.hpp"

namespace judge {

/// Starts the process that the constructor of Process describes.
pid_t launch(const Command& command, const fs::path& folder, const std::vector<int>& descriptors,
             const ToolLimits& tool_limits);

/// `words` as exec takes them: pointers into them, and a null.
std::vector<char*> c_strings(const Strings& words);

/// The kernel's Landlock version, or 0 if it has none.
int landlock_version();

/// The rules for a command that runs in `folder`. Invalid if the kernel has no Landlock.
Descriptor landlock_ruleset(const Command& command, const fs::path& folder);

/// Confines the calling process, which may then also read its own /proc folder.
/// Makes system calls only, so it is safe between clone and exec.
bool enter_landlock(int ruleset, int own_proc_folder);

/// Whether the kernel can filter system calls.
bool has_seccomp();

/// The system calls that one process may make.
class SyscallFilter {
public:
    /// A tool may start processes. Anything else may exec only with the address of the command's
    /// first argument, which is no longer valid once that exec has replaced the process's memory.
    explicit SyscallFilter(const Command& command);

    /// Confines the calling process. Allocates nothing, so it is safe between clone and exec.
    bool enter();

private:
    std::vector<sock_filter> program_;
    std::vector<size_t> pid_places_;
};

}  // namespace judge
