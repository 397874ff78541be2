#include "sandbox/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstring>

#include "sandbox/linux/launch.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace judge {
namespace {

std::array<std::atomic<pid_t>, 1024> tool_groups;
const char* interrupt_message = "";

void replace_tool_group(pid_t from, pid_t to) {
    for (auto& slot : tool_groups) {
        pid_t expected = from;
        if (slot.compare_exchange_strong(expected, to)) return;
    }
}

void on_interrupt(int number) {
    if (delays_interrupt(number)) return;
    for (const auto& slot : tool_groups) {
        if (const pid_t group = slot; group > 0) kill(-group, SIGKILL);
    }
    [[maybe_unused]] const ssize_t written =
        write(STDERR_FILENO, interrupt_message, strlen(interrupt_message));
    signal(number, SIG_DFL);
    raise(number);
}

/// A file of /proc; empty if the process has gone. `status` lists the user's groups, so it can be
/// long.
std::string proc_text(const std::string& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    std::array<char, 4096> part;
    for (ssize_t count = std::ssize(part); file && count == std::ssize(part);) {
        count = read(file.get(), part.data(), part.size());
        text.append(part.data(), std::max<ssize_t>(count, 0));
    }
    return text;
}

size_t nth_number(const std::string& text, size_t index) {
    const auto words = split(text, ' ');
    return index < words.size() ? std::strtoull(std::string(words[index]).c_str(), nullptr, 10) : 0;
}

}  // namespace

Process::Process(const Command& command, const fs::path& folder,
                 const std::vector<int>& descriptors, const ToolLimits& tool_limits)
    : pid_(launch(command, folder, descriptors, tool_limits)),
      leads_group_(command.is_tool),
      handle_(static_cast<int>(syscall(SYS_pidfd_open, pid_, 0))) {
    if (leads_group_) replace_tool_group(0, pid_);
}

Process::~Process() {
    // The process is reaped only here, so its number cannot have passed to another.
    kill(leads_group_ ? -pid_ : pid_, SIGKILL);
    if (leads_group_) replace_tool_group(pid_, 0);
    while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) continue;
}

void Process::wait(std::initializer_list<int> descriptors, Duration timeout) const {
    std::vector<pollfd> watched{{handle_.get(), POLLIN, 0}};
    for (const int descriptor : descriptors) watched.push_back({descriptor, POLLIN, 0});
    poll(watched.data(), watched.size(), static_cast<int>(to_ms(timeout)));
}

std::optional<Process::Exit> Process::exit() {
    siginfo_t info{};
    if (!exit_ && waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
        info.si_pid != 0) {
        const int code = info.si_status;
        exit_ = info.si_code == CLD_EXITED ? Exit{code}
                                           : Exit{0, code, lower(strsignal(code)), code == SIGXFSZ};
    }
    return exit_;
}

void Process::interrupt() const {
    kill(pid_, SIGTERM);
}

void Process::nudge() const {
    kill(pid_, SIGURG);
}

Duration Process::cpu_time() const {
    clockid_t clock = 0;
    timespec time{};
    if (clock_getcpuclockid(pid_, &clock) == 0) clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec);
}

Duration Process::waiting_time() const {
    Duration total{};
    std::error_code gone;
    for (fs::directory_iterator task(fmt::format("/proc/{}/task", pid_), gone), end; task != end;
         task.increment(gone)) {
        total += Duration(nth_number(proc_text(task->path() / "schedstat"), 1));
    }
    return total;
}

std::pair<size_t, size_t> Process::resident_bytes() const {
    const std::string pages = proc_text(fmt::format("/proc/{}/statm", pid_));
    const size_t page = getpagesize();
    const size_t shared = nth_number(pages, 2);
    return {(std::max(nth_number(pages, 1), shared) - shared) * page, shared * page};
}

Process::Memory Process::memory() const {
    const std::string status = proc_text(fmt::format("/proc/{}/status", pid_));
    const auto bytes = [&](std::string_view key) -> size_t {
        const size_t at = status.find(key);
        return at == std::string::npos ? 0
                                       : std::strtoull(&status[at + key.size()], nullptr, 10) << 10;
    };
    const auto less = [](size_t whole, size_t part) { return whole - std::min(whole, part); };
    const size_t peak = less(bytes("\nVmHWM:"), bytes("\nRssShmem:"));
    return {peak, less(peak, bytes("\nVmStk:") + bytes("\nRssFile:"))};
}

void raise_descriptor_limit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 65'536));
    setrlimit(RLIMIT_NOFILE, &limit);
}

size_t descriptor_limit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur;
}

void end_tools_on_interrupt(const char* message) {
    interrupt_message = message;
    signal(SIGCHLD, SIG_DFL);  // If the caller ignores it, no child could be waited for.
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        if (signal(number, on_interrupt) == SIG_IGN && number == SIGHUP) signal(number, SIG_IGN);
    }
}

}  // namespace judge
