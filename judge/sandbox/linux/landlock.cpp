#include "sandbox/linux/launch.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>

#include "support/error.hpp"

namespace judge {
namespace {

// The kernel's interface is spelt out here, because distributions' headers lag behind it.
struct RulesetAttributes {
    uint64_t file_rights;
    uint64_t network_rights;
    uint64_t scopes;
};

struct [[gnu::packed]] PathRule {
    uint64_t rights;
    int32_t descriptor;
};

constexpr uint64_t may_execute = 1 << 0;
constexpr uint64_t may_write = 1 << 1;
constexpr uint64_t may_read = 1 << 2;
constexpr uint64_t may_list = 1 << 3;
constexpr uint64_t may_make_devices = 1 << 6 | 1 << 11;
constexpr uint64_t may_truncate = 1 << 14;
constexpr uint64_t rights_of_a_file = may_execute | may_write | may_read | may_truncate;

uint64_t known_file_rights() {
    const int version = landlock_version();
    const int count = version >= 5 ? 16 : version >= 3 ? 15 : version == 2 ? 14 : 13;
    return (uint64_t{1} << count) - 1;
}

bool add_path_rule(int ruleset, int descriptor, uint64_t rights) {
    const PathRule rule{rights, descriptor};
    return syscall(SYS_landlock_add_rule, ruleset, 1, &rule, 0) == 0;
}

void allow_path(const Descriptor& ruleset, const fs::path& path, uint64_t rights) {
    const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status{};
    if (!place || fstat(place.get(), &status) != 0) return;
    if (!S_ISDIR(status.st_mode)) rights &= rights_of_a_file;
    if (!add_path_rule(ruleset.get(), place.get(), rights & known_file_rights())) {
        fail_errno("cannot give a confined process access to " + path.string());
    }
}

}  // namespace

int landlock_version() {
    static const int version = std::max(0L, syscall(SYS_landlock_create_ruleset, nullptr, 0, 1));
    return version;
}

Descriptor landlock_ruleset(const Command& command, const fs::path& folder) {
    const int version = landlock_version();
    if (version == 0) return {};
    // Versions 4 and 6 can also deny TCP, abstract sockets and signals, as seccomp does already.
    const RulesetAttributes attributes{known_file_rights(), version >= 4 ? 3U : 0U,
                                       version >= 6 ? 3U : 0U};
    Descriptor ruleset(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
    if (!ruleset) fail_errno("cannot make a Landlock rule set");

    // Not all of /usr: an installed catalogue, with its expected answers, is in /usr/share.
    constexpr uint64_t use = may_execute | may_read | may_list;
    for (const char* path : {"/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache",
                             "/dev/urandom", "/dev/random", "/sys/devices/system/cpu"}) {
        allow_path(ruleset, path, use);
    }
    if (command.is_tool) {
        for (const char* path : {"/usr/bin", "/bin", "/usr/libexec", "/usr/include",
                                 "/usr/local/include", "/usr/local/lib"}) {
            allow_path(ruleset, path, use);
        }
    }
    allow_path(ruleset, command.arguments.at(0), use);
    for (const fs::path& path : command.readable) allow_path(ruleset, path, use);
    allow_path(ruleset, "/dev/null", may_read | may_write | may_truncate);
    allow_path(ruleset, folder, ~(may_execute | may_make_devices));
    return ruleset;
}

bool enter_landlock(int ruleset, int own_proc_folder) {
    if (own_proc_folder >= 0) add_path_rule(ruleset, own_proc_folder, may_read | may_list);
    return syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

}  // namespace judge
