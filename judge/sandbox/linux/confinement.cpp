#include "sandbox/process.hpp"

#include <fmt/format.h>

#include "sandbox/linux/launch.hpp"

namespace judge {
namespace {

constexpr std::string_view without_landlock = "solutions can read and write your files";
constexpr std::string_view without_seccomp = "solutions can open sockets and start processes";

/// The first version of Landlock that can forbid truncating a file.
constexpr int full_landlock = 3;

ConfinementLayer layer(std::string name, bool is_on, const std::string& effect,
                       std::string_view risk) {
    return {std::move(name), is_on,
            is_on ? effect : fmt::format("missing from this kernel: {}", risk)};
}

}  // namespace

std::vector<ConfinementLayer> confinement_layers() {
    const int version = landlock_version();
    const std::string file_access =
        fmt::format("version {}: no access to your files{}", version,
                    version < full_landlock ? ", but files it may read can be emptied" : "");
    return {layer("Landlock", version > 0, file_access, without_landlock),
            layer("seccomp", has_seccomp(), "no sockets, new processes or signals to others",
                  without_seccomp),
            {"limits", true, "CPU time, wall clock, memory, stack, output and file size"}};
}

Strings confinement_gaps() {
    Strings gaps;
    if (landlock_version() == 0) {
        gaps.push_back(fmt::format("this kernel has no Landlock, so {}", without_landlock));
    } else if (landlock_version() < full_landlock) {
        gaps.emplace_back("this kernel's Landlock is old: solutions can empty files they can read");
    }
    if (!has_seccomp()) {
        gaps.push_back(fmt::format("this kernel has no seccomp, so {}", without_seccomp));
    }
    return gaps;
}

}  // namespace judge
