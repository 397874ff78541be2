#include "sandbox/linux/launch.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>

#include "sandbox/channels.hpp"
#include "sandbox/process.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

std::atomic<bool> is_personality_refused = false;

/// All that the child needs. It shares the judge's memory until exec, so it must not allocate.
struct ChildSetup {
    const Command& command;
    const ToolLimits& tool_limits;
    const char* folder;
    std::vector<char*> arguments;
    std::vector<char*> environment;
    std::vector<int> descriptors;
    Descriptor ruleset;
    SyscallFilter filter;
    pid_t judge_pid = getpid();
    const char* failed_step = nullptr;
    int failed_errno = 0;
};

void cap_resource(decltype(RLIMIT_CPU) resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max);
    setrlimit(resource, &limit);
}

void cap_resources(const ChildSetup& setup) {
    cap_resource(RLIMIT_CORE, 1);  // Unlike 0, this also keeps a crash from the system's handler.
    cap_resource(RLIMIT_STACK, setup.command.stack_bytes);
    cap_resource(RLIMIT_NOFILE, 1024);
    cap_resource(RLIMIT_FSIZE, setup.command.is_tool ? rlim_t{1} << 30 : most_file_bytes);
    if (!setup.command.is_tool) return;
    // The judge watches only the tool itself; these also bind the processes that it starts.
    cap_resource(RLIMIT_CPU, setup.tool_limits.cpu.count());
    cap_resource(RLIMIT_DATA, setup.tool_limits.memory_bytes * 2);
}

/// A tool keeps root's right to read whatever Landlock allows, such as a checkout in a home folder.
bool drop_capabilities(bool is_tool) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> held{};
    if (syscall(SYS_capget, &header, held.data()) != 0) return false;
    const uint32_t kept = is_tool ? held[0].permitted & 1U << CAP_DAC_READ_SEARCH : 0;
    held = {{{kept, kept, 0}, {}}};
    return syscall(SYS_capset, &header, held.data()) == 0;
}

/// Renumbers the descriptors from 0, and marks every other one to close on exec.
bool place_descriptors(std::vector<int>& descriptors) {
    const int count = static_cast<int>(descriptors.size());
    for (int& descriptor : descriptors) descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, count);
    for (int number = 0; number < count; ++number) {
        if (dup2(descriptors[number], number) < 0) return false;
    }
    constexpr int on_exec = 1 << 2;
    if (syscall(SYS_close_range, count, ~0U, on_exec) != 0) {
        for (int number = count; number < 4096; ++number) fcntl(number, F_SETFD, FD_CLOEXEC);
    }
    return true;
}

/// Returns the step that failed, if it returns.
const char* confine_and_exec(ChildSetup& setup) {
    for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    // A worker stays in the judge's group, so that Ctrl-Z stops it with its watchdog.
    if (setup.command.is_tool) setpgid(0, 0);
    if (setup.command.fixed_addresses && personality(ADDR_NO_RANDOMIZE) == -1)
        is_personality_refused = true;
    if (chdir(setup.folder) != 0) return "entering its folder";

    const int first_free = static_cast<int>(setup.descriptors.size());
    const int ruleset =
        setup.ruleset ? fcntl(setup.ruleset.get(), F_DUPFD_CLOEXEC, first_free) : -1;
    if (!place_descriptors(setup.descriptors)) return "passing its descriptors";
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || !drop_capabilities(setup.command.is_tool)) {
        return "dropping privileges";
    }
    // /proc/self stays open: the rule lasts only while the kernel remembers that folder.
    if (setup.ruleset && !enter_landlock(ruleset, open("/proc/self", O_PATH))) return "Landlock";
    cap_resources(setup);
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != setup.judge_pid)
        return "setting its parent-death signal";
    if (!setup.filter.enter()) return "seccomp";
    execve(setup.arguments[0], setup.arguments.data(), setup.environment.data());
    return "exec";
}

int child_main(void* argument) {
    auto& setup = *static_cast<ChildSetup*>(argument);
    setup.failed_step = confine_and_exec(setup);
    setup.failed_errno = errno;
    _exit(127);
}

}  // namespace

std::vector<char*> c_strings(const Strings& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

pid_t launch(const Command& command, const fs::path& folder, const std::vector<int>& descriptors,
             const ToolLimits& tool_limits) {
    Strings environment = command.environment;
    environment.push_back("HOME=" + folder.string());
    environment.push_back("TMPDIR=" + folder.string());
    const Descriptor input(open(command.input.c_str(), O_RDONLY | O_CLOEXEC));
    ChildSetup setup{command,
                     tool_limits,
                     folder.c_str(),
                     c_strings(command.arguments),
                     c_strings(environment),
                     descriptors,
                     landlock_ruleset(command, folder),
                     SyscallFilter(command)};
    setup.descriptors.insert(setup.descriptors.begin(), input.get());

    // Sharing memory until exec makes the start cost the same however large the judge has grown.
    alignas(16) std::array<char, 65536> stack;
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t pid = clone(child_main, stack.end(), CLONE_VM | CLONE_VFORK | SIGCHLD, &setup);
    const int clone_errno = errno;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (pid > 0 && !setup.failed_step) return pid;

    if (pid > 0) waitpid(pid, nullptr, 0);
    errno = pid > 0 ? setup.failed_errno : clone_errno;
    fail_errno(fmt::format("cannot start {} ({})", command.arguments[0],
                           pid > 0 ? setup.failed_step : "clone"));
}

bool has_refused_fixed_addresses() {
    return is_personality_refused;
}

fs::path own_descriptors_folder() {
    return "/proc/self/fd";
}

size_t largest_stack_bytes() {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    return limit.rlim_max;
}

}  // namespace judge
