#pragma once

#include <linux/filter.h>

#include <vector>

namespace judge {

/// Whether the kernel can filter system calls.
bool has_seccomp();

/// The system calls that one process may make.
class SyscallFilter {
public:
    /// A tool may start processes. Anything else may exec only with `program` itself, an address
    /// that means nothing once that exec has replaced the process's memory.
    SyscallFilter(bool is_tool, const char* program);

    /// Confines the calling process. Allocates nothing, so it is safe between clone and exec.
    bool enter();

private:
    std::vector<sock_filter> program_;
    std::vector<size_t> pid_places_;
};

}  // namespace judge
