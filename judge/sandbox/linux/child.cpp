#include "sandbox/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "sandbox/linux/launch.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

/// As fork, and the child gets SIGTERM when the judge dies.
pid_t fork_dying_with_judge() {
    const pid_t parent = getpid();
    const pid_t pid = fork();
    if (pid < 0) fail_errno("cannot start a process");
    if (pid == 0 && (prctl(PR_SET_PDEATHSIG, SIGTERM) != 0 || getppid() != parent)) _exit(2);
    return pid;
}

std::optional<int> reap(pid_t pid, int options) {
    int status = 0;
    pid_t reaped = 0;
    while ((reaped = waitpid(pid, &status, options)) < 0 && errno == EINTR) continue;
    if (reaped == 0) return std::nullopt;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Strings environment_with(const Strings& settings) {
    Strings environment = settings;
    for (char** entry = environ; *entry; ++entry) {
        const std::string_view inherited = *entry;
        const bool is_replaced = std::ranges::any_of(settings, [&](const std::string& setting) {
            return inherited.starts_with(setting.substr(0, setting.find('=') + 1));
        });
        if (!is_replaced) environment.emplace_back(inherited);
    }
    return environment;
}

/// For a forked child. It keeps no other descriptor, and an `output` or `errors` of -1 is
/// discarded.
[[noreturn]] void exec_alone(const std::vector<char*>& arguments, int output, int errors) {
    const int null = open("/dev/null", O_RDWR);
    dup2(null, STDIN_FILENO);
    dup2(output < 0 ? null : output, STDOUT_FILENO);
    dup2(errors < 0 ? null : errors, STDERR_FILENO);
    closefrom(STDERR_FILENO + 1);
    signal(SIGPIPE, SIG_DFL);
    execv(arguments[0], arguments.data());
    _exit(127);
}

int exec_in(const fs::path& folder, const std::vector<char*>& arguments, int errors) {
    if (chdir(folder.c_str()) != 0) _exit(127);
    exec_alone(arguments, STDOUT_FILENO, errors);
}

}  // namespace

ForkedTask::ForkedTask(const std::function<int()>& work, bool holds_output) {
    if (holds_output) {
        output_ = Descriptor(memfd_create("output", MFD_CLOEXEC));
        if (!output_) fail_errno("cannot start a process");
    }
    pid_ = fork_dying_with_judge();
    if (pid_ == 0) {
        if (output_) dup2(output_.get(), STDOUT_FILENO);
        std::exit(work());
    }
    handle_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, pid_, 0)));
}

ForkedTask::~ForkedTask() {
    if (status_) return;
    kill(pid_, SIGTERM);
    kill(pid_, SIGCONT);
    reap(pid_, 0);
}

std::optional<int> ForkedTask::status() {
    if (!status_) status_ = reap(pid_, WNOHANG);
    return status_;
}

std::string ForkedTask::output() const {
    const fs::path file = own_descriptors_folder() / std::to_string(output_.get());
    return output_ ? read_file(file, size_t{4} << 30) : "";
}

int ForkedTask::wait() {
    if (!status_) status_ = reap(pid_, 0);
    return status_.value();
}

ChildProgram::ChildProgram(const Strings& arguments, const fs::path& folder, Pipe errors)
    : ForkedTask(std::bind_front(exec_in, folder, c_strings(arguments), errors.write_end.get()),
                 true),
      errors_{std::move(errors.read_end)} {}

std::optional<std::string> ChildProgram::read_errors(Duration timeout) const {
    pollfd wanted{errors_.read_end.get(), POLLIN, 0};
    if (poll(&wanted, 1, static_cast<int>(to_ms(timeout))) <= 0) return "";
    const std::string text = errors_.take();
    return text.empty() ? std::nullopt : std::optional(text);
}

void start_detached(const Strings& arguments) {
    const std::vector<char*> words = c_strings(arguments);
    const pid_t pid = fork();
    if (pid > 0) reap(pid, 0);
    if (pid != 0) return;
    setsid();
    if (fork() == 0) exec_alone(words, -1, -1);
    _exit(0);
}

void become_program(const Strings& arguments) {
    execv(arguments[0].c_str(), c_strings(arguments).data());
    fail_errno("cannot start " + arguments[0]);
}

int run_in_foreground(const Command& command) {
    const Strings environment = environment_with(command.environment);
    const std::vector<char*> arguments = c_strings(command.arguments);
    const std::vector<char*> variables = c_strings(environment);
    const pid_t pid = fork_dying_with_judge();
    if (pid == 0) {
        rlimit stack{};
        getrlimit(RLIMIT_STACK, &stack);
        stack.rlim_cur = std::min<rlim_t>(command.stack_bytes, stack.rlim_max);
        setrlimit(RLIMIT_STACK, &stack);
        execve(arguments[0], arguments.data(), variables.data());
        _exit(127);
    }
    const auto before = signal(SIGINT, SIG_IGN);
    const std::optional<int> status = reap(pid, 0);
    signal(SIGINT, before);
    return status.value();
}

}  // namespace judge
