#pragma once

#include <functional>
#include <optional>
#include "sandbox/channels.hpp"

#include "sandbox/command.hpp"
#include "support/time.hpp"

// Processes of the user's own, which are not confined. Only a detached one outlives the judge.
namespace judge {

/// A copy of the judge that does one piece of work. Destroying it ends it at once, with its tools
/// and workers.
class ForkedTask {
public:
    /// `work` gives the exit status, and must not throw. Once the judge has started a thread, it
    /// may only replace the process. With `holds_output`, what it prints on standard output is kept
    /// for `output`.
    ForkedTask(const std::function<int()>& work, bool holds_output);
    ForkedTask(const ForkedTask&) = delete;
    ForkedTask& operator=(const ForkedTask&) = delete;
    ~ForkedTask();

    /// Can be read once it has ended.
    int descriptor() const { return handle_.get(); }
    /// Its exit status, or 128 and the signal, if it has ended.
    std::optional<int> status();
    /// Waits for that status.
    int wait();
    /// Its standard output so far.
    std::string output() const;
    int pid() const { return pid_; }

private:
    Descriptor output_;
    int pid_ = 0;
    Descriptor handle_;
    std::optional<int> status_;
};

/// A program whose output is kept. It is ended when this is destroyed, or the thread that made it
/// ends.
class ChildProgram : public ForkedTask {
public:
    /// The first of `arguments` is its path.
    ChildProgram(const Strings& arguments, const fs::path& folder, Pipe errors = Pipe::incoming());

    /// What it writes to standard error within `timeout`; nothing once that is closed.
    std::optional<std::string> read_errors(Duration timeout) const;

private:
    Pipe errors_;
};

/// Starts a program with no input or output, such as a browser, and leaves it to itself.
void start_detached(const Strings& arguments);

/// Replaces the judge with another program, or throws an Error.
[[noreturn]] void become_program(const Strings& arguments);

/// Runs a program on the judge's terminal, and leaves Ctrl-C to it until it ends. Only the
/// command's arguments, stack and environment count, the last adding to the judge's own.
/// Returns its exit status, or 128 and the signal.
int run_in_foreground(const Command& command);

}  // namespace judge
